#pragma once

#include "core/files/blob_store.h"
#include "core/runtime/output_item.h"
#include "ui/viewers/preview/simple_html.h"

#include <QCache>
#include <QObject>
#include <QSet>

namespace retort {

/// Reads and simplifies the HTML that runs have shown, off the GUI thread, and keeps the recent ones.
class HtmlCache : public QObject {
    Q_OBJECT

public:
    explicit HtmlCache(BlobStore blobs);

    /// Nothing while it is being read, and `loaded` follows. Its HTML is empty if it cannot be read.
    std::optional<SimpleHtml> page(const OutputForm& form);

signals:
    void loaded();

private:
    BlobStore m_blobs;
    QCache<QString, SimpleHtml> m_pages;
    QSet<QString> m_pending;
};

} // namespace retort
