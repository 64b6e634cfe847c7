#include "tests/core/model/tiny_gguf.h"

#include <QFile>
#include <QList>

namespace retort::testing {
namespace {

enum Type : quint32 { UInt32 = 4, Int32 = 5, Float32 = 6, String = 8, Array = 9 };

// Wide enough that a long reply takes many seconds, so that a test can act in the middle of one.
constexpr quint32 width = 256;
constexpr quint32 hiddenWidth = 8192;
constexpr quint32 specialTokens = 3;
constexpr quint32 vocabularySize = specialTokens + 256;
constexpr qsizetype alignment = 32;

template <typename Number>
QByteArray raw(Number number)
{
    return {reinterpret_cast<const char*>(&number), sizeof number};
}

QByteArray text(const QByteArray& bytes)
{
    return raw(quint64(bytes.size())) + bytes;
}

QByteArray field(const QByteArray& key, Type type, const QByteArray& value)
{
    return text(key) + raw(type) + value;
}

QByteArrayList metadata(quint32 contextTokens)
{
    QByteArray tokens = text("<unk>") + text("<s>") + text("</s>");
    for (int byte = 0; byte < 256; ++byte)
        tokens += text("<0x" + QByteArray(1, char(byte)).toHex().toUpper() + '>');
    const QByteArray kinds = raw(2) + raw(3) + raw(3) + raw(6).repeated(256); // Unknown, control, byte.
    const QByteArray count = raw(quint64(vocabularySize));
    return {field("general.architecture", String, text("llama")),
            field("llama.context_length", UInt32, raw(contextTokens)),
            field("llama.embedding_length", UInt32, raw(width)),
            field("llama.feed_forward_length", UInt32, raw(hiddenWidth)),
            field("llama.block_count", UInt32, raw(1)),
            field("llama.attention.head_count", UInt32, raw(4)),
            field("llama.attention.layer_norm_rms_epsilon", Float32, raw(1e-5F)),
            field("tokenizer.ggml.model", String, text("llama")),
            field("tokenizer.ggml.tokens", Array, raw(String) + count + tokens),
            field("tokenizer.ggml.token_type", Array, raw(Int32) + count + kinds)};
}

} // namespace

bool writeTinyGguf(const QString& path, char letter, quint32 contextTokens)
{
    QByteArrayList tensors;
    QByteArray data;
    const auto add = [&](const QByteArray& name, quint64 columns, quint64 rows, float value) {
        const QByteArray shape = raw(2) + raw(columns) + raw(rows);
        tensors << text(name + ".weight") + shape + raw(0) + raw(quint64(data.size()));
        data += raw(value).repeated(qsizetype(columns * rows));
    };
    // The layer adds nothing to an embedding of ones, and only one row of the output responds to that.
    add("output", width, vocabularySize, 0);
    const QByteArray row = raw(1.0F).repeated(width);
    data.replace((specialTokens + letter) * row.size(), row.size(), row);
    add("token_embd", width, vocabularySize, 1);
    for (const char* norm : {"output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"})
        add(norm, width, 1, 1);
    for (const char* square : {"blk.0.attn_q", "blk.0.attn_k", "blk.0.attn_v", "blk.0.attn_output"})
        add(square, width, width, 0);
    add("blk.0.ffn_gate", width, hiddenWidth, 0);
    add("blk.0.ffn_up", width, hiddenWidth, 0);
    add("blk.0.ffn_down", hiddenWidth, width, 0);

    const QByteArrayList fields = metadata(contextTokens);
    QByteArray header = "GGUF" + raw(3) + raw(quint64(tensors.size())) + raw(quint64(fields.size()));
    header += fields.join() + tensors.join();
    header.resize((header.size() + alignment - 1) / alignment * alignment, '\0');
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(header + data) == header.size() + data.size();
}

} // namespace retort::testing
