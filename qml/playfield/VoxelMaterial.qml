import QtQuick
import QtQuick3D

CustomMaterial {
    property vector4d litArea

    fragmentShader: "qrc:/shaders/voxel.frag"
    shadingMode: CustomMaterial.Unshaded
    vertexShader: "qrc:/shaders/voxel.vert"
}
