#pragma once

#include "core/base/result.h"

#include <QFile>

// Large content is stored as a list of pieces. It is cut where its own bytes say, so that a change, even an insertion,
// leaves all other pieces as they were.
namespace retort {

inline constexpr qsizetype largestPiece = 1 << 20;

struct Piece {
    QString hash;
    qint64 size = 0;
};

bool isHash(QStringView text);

/// The length of the first piece. `content` is all that is left, or at least `largestPiece` bytes of it.
qsizetype firstPieceLength(QByteArrayView content);

QByteArray pieceListText(const QList<Piece>& pieces);
/// How the list of so much content begins.
QByteArray pieceListHeading(qint64 size);
/// Empty if the file is missing or damaged.
QList<Piece> readPieceList(const QString& file);

QString piecePath(const QString& piecesFolder, const QString& hash);

/// Reads pieces as if they were one file. It is open from the start.
class PieceReader : public QIODevice {
public:
    PieceReader(QString piecesFolder, QList<Piece> pieces);

    qint64 size() const override { return m_ends.constLast(); }

protected:
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char* /*data*/, qint64 /*count*/) override { return -1; }

private:
    QString m_folder;
    QList<Piece> m_pieces;
    QList<qint64> m_ends;
};

} // namespace retort
