pragma ComponentBehavior: Bound
import QtQuick
import QtQuick3D
import Lanesmith

// Draws a stage in 3D: one instanced model for each batch.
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

            playfield: field
        }
        VoxelMaterial {
            id: film

            playfield: field
            seeThrough: true
        }
        VoxelMaterial {
            id: marker

            nearer: 0.1
            playfield: field
            seeThrough: true
        }
        Repeater3D {
            model: field.shapeCount

            BatchModel {
                required property int index

                batch: index
                materials: [mesh.inFront ? marker : mesh.seeThrough ? film : solid]
                playfield: field
            }
        }
        Repeater3D {
            model: field.modelBatches

            BatchModel {
                id: fromFile

                required property int modelData

                batch: modelData
                materials: [mesh.textured ? textured : plain]
                playfield: field

                VoxelMaterial {
                    id: plain

                    cullMode: fromFile.mesh.twoSided ? Material.NoCulling : Material.BackFaceCulling
                    playfield: field
                    seeThrough: fromFile.mesh.seeThrough
                }
                VoxelMaterial {
                    id: textured

                    property TextureInput colours: TextureInput {
                        texture: Texture {
                            generateMipmaps: true
                            magFilter: fromFile.mesh.blocky ? Texture.Nearest : Texture.Linear
                            minFilter: magFilter
                            mipFilter: Texture.Nearest
                            textureData: fromFile.mesh.texture
                        }
                    }
                    property real cutOff: fromFile.mesh.cutOff

                    cullMode: plain.cullMode
                    fragmentShader: "qrc:/shaders/textured.frag"
                    playfield: field
                    seeThrough: plain.seeThrough
                }
            }
        }
    }
}
