#pragma once

namespace retort {

/// Call once the application object exists.
void installTranslations();

} // namespace retort
