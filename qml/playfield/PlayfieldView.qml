pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Lanesmith

// Draws a stage in 3D: one instanced model for each shape.
Playfield {
    id: field

    // Set it where nothing lies beneath. Drawing straight into the window saves a software renderer a third of its time.
    property bool underlaid

    onWindowChanged: window => PictureQuality.probe(window)

    View3D {
        height: field.height
        renderMode: field.underlaid && !PictureQuality.smoothEdges ? View3D.Underlay : View3D.Offscreen
        width: field.width

        environment: SceneEnvironment {
            antialiasingMode: PictureQuality.smoothEdges ? SceneEnvironment.MSAA : SceneEnvironment.NoAA
            backgroundMode: SceneEnvironment.Color
            clearColor: Theme.base
            tonemapMode: SceneEnvironment.TonemapModeNone
        }

        OrthographicCamera {
            clipFar: 600
            clipNear: 1
            horizontalMagnification: field.pixelsPerTile
            position: field.cameraPosition
            rotation: field.cameraRotation
            verticalMagnification: field.pixelsPerTile
        }
        VoxelMaterial {
            id: solid

            litArea: field.litArea
        }
        VoxelMaterial {
            id: seeThrough

            destinationBlend: CustomMaterial.OneMinusSrcAlpha
            litArea: field.litArea
            sourceBlend: CustomMaterial.One
        }
        Repeater3D {
            model: field.shapeCount

            Model {
                id: model

                required property int index

                materials: [mesh.seeThrough ? seeThrough : solid]
                visible: !instances.empty

                geometry: ShapeMesh {
                    id: mesh

                    shape: model.index
                }
                instancing: ShapeInstances {
                    id: instances

                    playfield: field
                    shape: model.index
                }
            }
        }
    }
}
