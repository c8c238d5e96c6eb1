import QtQuick
import QtQuick3D
import Lanesmith

// Each property of a type that a shader knows is one of its uniforms.
CustomMaterial {
    required property Playfield playfield
    property vector3d light: playfield.light
    property vector4d litArea: playfield.litArea
    // How far toward the camera its depth is moved.
    property real nearer: 0
    property bool seeThrough
    property vector3d sky: playfield.sky

    destinationBlend: seeThrough ? CustomMaterial.OneMinusSrcAlpha : CustomMaterial.NoBlend
    fragmentShader: "qrc:/shaders/voxel.frag"
    shadingMode: CustomMaterial.Unshaded
    sourceBlend: seeThrough ? CustomMaterial.One : CustomMaterial.NoBlend
    vertexShader: "qrc:/shaders/voxel.vert"
}
