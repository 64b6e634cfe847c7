#pragma once

#include "core/files/blob_store.h"
#include "core/runtime/run.h"

namespace retort {

/// One thing that a run showed, read back for an export.
struct Shown {
    enum class Kind { Out, Err, Text, Table, Picture, Markdown, Math, Error };

    Kind kind = Kind::Out;
    QString text; ///< Its plain form; the source of Markdown and Math.
    InlineTable table;
    OutputForm picture;
    QString name;            ///< Of the picture.
    QList<OutputForm> forms; ///< The rest of its bundle, for a notebook. Nothing that has a script.
    bool isValue = false;    ///< Of the last expression.
};

/// Reads the outputs of a chat's runs from its store, within a limit for them all.
class ShownReader {
    Q_DECLARE_TR_FUNCTIONS(ChatExport)

public:
    explicit ShownReader(BlobStore blobs);

    /// Adds a sentence to `gaps` for each thing that had to be left out.
    QList<Shown> read(const RunOutput& output, QStringList& gaps);

private:
    Shown read(const RunOutput& output, const OutputItem& item, QStringList& gaps);
    /// Without data if it is too large or gone.
    OutputForm loaded(OutputForm form);

    BlobStore m_blobs;
    qint64 m_bytesLeft;
};

QString dataUri(const OutputForm& picture);

} // namespace retort
