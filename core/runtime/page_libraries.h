#pragma once

#include "core/runtime/output_item.h"

namespace retort {

/// A library that pages load as <script src="retort-library:HASH">, so that it is stored once for all of them.
inline constexpr QLatin1StringView libraryMimeType("text/javascript");

/// The JavaScript that a sandbox's workers have sent, each library once, for the pages that they display.
class PageLibraries {
public:
    /// From a `library` message. The oldest go when there are too many.
    void add(const QByteArray& script);
    /// Gives each page the libraries that it names, as further forms.
    void supply(QList<OutputItem>& items) const;

private:
    QList<OutputForm> m_libraries;
};

} // namespace retort
