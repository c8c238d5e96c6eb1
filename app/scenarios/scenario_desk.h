#pragma once

#include "app/document/notices.h"
#include "app/editor/preview.h"

namespace lanesmith {

/// The view-models of the scenario workspace and the spawn tools.
class ScenarioDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has it")

public:
    ScenarioDesk(Document& /*document*/, Preview& /*preview*/, Notices& /*notices*/) {}
};

} // namespace lanesmith
