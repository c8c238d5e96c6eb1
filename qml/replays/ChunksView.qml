import QtQuick
import QtQuick.Layouts
import Lanesmith

// From the chunks, to the tiles of one, to the deaths on one of those.
RowLayout {
    id: view

    required property DeathReport report

    spacing: Theme.medium

    ChunkFigures {
        Layout.preferredWidth: 42
        report: view.report
    }
    HeatMap {
        Layout.preferredWidth: 35
        report: view.report
    }
    RunListView {
        Layout.preferredWidth: 23
        objectName: "death"
        runs: view.report.deaths
        title: view.report.lane < 0 ? qsTr("Deaths in the chunk") : view.report.column < 0 ? qsTr("Deaths on lane %1").arg(view.report.lane) : qsTr("Deaths on lane %1, column %2").arg(view.report.lane).arg(view.report.column)
    }
}
