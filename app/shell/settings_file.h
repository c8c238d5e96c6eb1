#pragma once

namespace lanesmith {

/// Has every `QSettings` use a file that a failed write leaves whole. Qt 6.4 cuts its own INI file short when
/// the disk is full, so that one is only read, once, for what an earlier release kept in it.
void useSafeSettingsFile();

} // namespace lanesmith
