#pragma once

#include "core/chat/figures/number_sources.h"

class QTextDocument;

// A figure in an answer is a link under a scheme of its own, which a model cannot write: see linkAddress.
namespace retort {

struct MarkedProse {
    QStringList htmlBlocks;
    QString untraced; ///< As a short list.
};

/// Makes a link of each figure in the HTML of markdownBlocks.
MarkedProse markFigures(const ChatLog& log, EntryId reply, const QStringList& htmlBlocks);

/// Underlines those links by their origin.
void styleFigures(QTextDocument& document);

struct FigureLink {
    NumberSource::Kind origin = NumberSource::Kind::None;
    EntryId cell = 0;
    QString text;
    QString line;

    /// Nothing for another kind of address.
    static std::optional<FigureLink> from(const QString& address);

    bool leadsToOutput() const { return origin == NumberSource::Kind::Run; }
    QString tip() const;
};

/// The addresses of the figures that lead to output, each once.
QStringList outputLinksIn(const QTextDocument& document);

} // namespace retort
