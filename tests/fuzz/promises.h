#pragma once

#include <QByteArrayList>
#include <QString>

#include <stdexcept>

namespace retort::testing {

/// Ends a fuzzer as a crash does, and fails a test.
struct BrokenPromise : std::logic_error {
    explicit BrokenPromise(const QString& what) : std::logic_error(what.toStdString()) {}
};

void promise(bool kept, const char* what, const QString& evidence = {});
void promiseSame(const QStringList& one, const QStringList& other, const char* what);

/// Short pieces, always the same for the same bytes.
QByteArrayList shredded(const QByteArray& bytes);

/// Whether it has a control character besides line feeds and tabs.
bool hasControls(QStringView text);

} // namespace retort::testing
