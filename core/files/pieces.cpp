#include "core/files/pieces.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace retort {
namespace {

// No cut is looked for in the first bytes, so only about a quarter of the content is looked at.
constexpr qsizetype smallestPiece = 192 << 10;
constexpr int cutBits = 16;
constexpr qsizetype bytesInWindow = 64;

/// A fixed random number for each byte (SplitMix64). Other numbers would share no piece with what is stored.
constexpr std::array<quint64, 256> gearNumbers = [] {
    std::array<quint64, 256> numbers{};
    quint64 state = 0;
    for (quint64& number : numbers) {
        number = state += 0x9e3779b97f4a7c15ULL;
        number = (number ^ (number >> 30)) * 0xbf58476d1ce4e5b9ULL;
        number = (number ^ (number >> 27)) * 0x94d049bb133111ebULL;
        number ^= number >> 31;
    }
    return numbers;
}();

} // namespace

bool isHash(QStringView text)
{
    const auto isHexDigit = [](QChar c) { return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f'); };
    return text.size() == 64 && std::ranges::all_of(text, isHexDigit);
}

// The gear hash of FastCDC: each byte is shifted out after 64 more.
qsizetype firstPieceLength(QByteArrayView content)
{
    const qsizetype end = std::min(content.size(), largestPiece);
    const auto* bytes = reinterpret_cast<const uchar*>(content.data());
    const quint64* numbers = gearNumbers.data();
    quint64 rolling = 0;
    for (qsizetype at = smallestPiece - bytesInWindow; at < end; ++at) {
        rolling = (rolling << 1) + numbers[bytes[at]];
        if (rolling >> (64 - cutBits) == 0 && at >= smallestPiece)
            return at + 1;
    }
    return end;
}

QByteArray pieceListHeading(qint64 size)
{
    return "Retort pieces 1 " + QByteArray::number(size) + '\n';
}

QByteArray pieceListText(const QList<Piece>& pieces)
{
    QByteArray lines;
    qint64 size = 0;
    for (const Piece& piece : pieces) {
        lines += piece.hash.toLatin1() + ' ' + QByteArray::number(piece.size) + '\n';
        size += piece.size;
    }
    return pieceListHeading(size) + lines;
}

QList<Piece> readPieceList(const QString& file)
{
    constexpr qint64 longestLine = 100;
    QFile list(file);
    if (!list.open(QIODevice::ReadOnly))
        return {};
    const QByteArray heading = list.readLine(longestLine);
    QList<Piece> pieces;
    qint64 size = 0;
    while (!list.atEnd()) {
        const QByteArray line = list.readLine(longestLine);
        const Piece piece{QString::fromLatin1(line.left(64)), line.mid(65).trimmed().toLongLong()};
        if (!isHash(piece.hash) || piece.size <= 0 || piece.size > largestPiece)
            return {};
        pieces << piece;
        size += piece.size;
    }
    return heading == pieceListHeading(size) ? pieces : QList<Piece>();
}

QString piecePath(const QString& piecesFolder, const QString& hash)
{
    return piecesFolder + '/' + hash.first(2) + '/' + hash;
}

PieceReader::PieceReader(QString piecesFolder, QList<Piece> pieces)
    : m_folder(std::move(piecesFolder)), m_pieces(std::move(pieces))
{
    qint64 end = 0;
    for (const Piece& piece : std::as_const(m_pieces))
        m_ends << (end += piece.size);
    QIODevice::open(ReadOnly | Unbuffered);
}

qint64 PieceReader::readData(char* data, qint64 most)
{
    qint64 done = 0;
    for (qsizetype index = std::ranges::upper_bound(m_ends, pos()) - m_ends.begin();
         done < most && index < m_pieces.size(); ++index) {
        const qint64 left = m_ends[index] - pos() - done;
        const qint64 wanted = std::min(left, most - done);
        QFile piece(piecePath(m_folder, m_pieces[index].hash));
        if (!piece.open(ReadOnly | Unbuffered) || !piece.seek(m_pieces[index].size - left) ||
            piece.read(data + done, wanted) != wanted) {
            setErrorString(QCoreApplication::translate("BlobStore", "A piece of the stored version is missing"));
            return -1;
        }
        done += wanted;
    }
    return done;
}

} // namespace retort
