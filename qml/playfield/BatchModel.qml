import QtQuick
import QtQuick3D
import Lanesmith

// One of a playfield's batches, with all of its instances.
Model {
    id: drawn

    required property int batch
    readonly property alias mesh: batchMesh
    required property Playfield playfield

    visible: !instances.empty

    geometry: BatchMesh {
        id: batchMesh

        batch: drawn.batch
        playfield: drawn.playfield
    }
    instancing: BatchInstances {
        id: instances

        mesh: batchMesh
        playfield: drawn.playfield
    }
}
