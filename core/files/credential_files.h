#pragma once

#include <QString>

namespace retort {

/// Whether the file at this relative path is, by its name, one that holds keys or passwords. Such a file is hidden from
/// code, is not kept in versions, and its values are masked. Examples and public halves of keys are not.
bool isCredentialFile(const QString& path);

} // namespace retort
