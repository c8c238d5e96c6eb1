#pragma once

#include "app/document/notices.h"
#include "app/editor/preview.h"

namespace lanesmith {

/// The view-models that prove, check and tune the selected chunk.
class FairnessDesk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has it")

public:
    FairnessDesk(Document& /*document*/, Preview& /*preview*/, Notices& /*notices*/) {}
};

} // namespace lanesmith
