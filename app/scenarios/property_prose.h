#pragma once

#include "app/scenarios/sentence.h"
#include "core/edit/patch.h"

namespace lanesmith {

/// A line for the value of each property that is declared for `holder`.
void describeProperties(Prose& prose, Holder holder, Extras& extras, const Declarations& declarations);

/// The same under a heading, for what a whole form is about. Nothing if none is declared.
void describeOwnProperties(Prose& prose, const QString& title, Holder holder, Extras& extras,
                           const Declarations& declarations);

/// The declarations themselves, and the project's own values. `draft` is given the settings to change.
void describeDeclarations(Prose& prose, Patch& draft, const Project& project);

} // namespace lanesmith
