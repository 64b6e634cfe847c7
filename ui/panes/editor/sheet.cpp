#include "ui/panes/editor/sheet.h"

namespace retort {

Sheet::~Sheet() = default;

} // namespace retort
