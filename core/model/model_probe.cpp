#include "core/model/model_probe.h"

#include "core/model/http_model.h"

#include <QPromise>

namespace retort {
namespace {

/// The promise of a client that exists for one answer.
template <typename Value>
class Answer {
public:
    explicit Answer(ChatModel* client) : m_client(client)
    {
        m_promise->start();
        QObject::connect(client, &ChatModel::failed, client,
                         [answer = *this](const ModelError& error) { answer.give(failure(error.message)); });
    }

    QFuture<Result<Value>> future() const { return m_promise->future(); }

    void give(const Result<Value>& value) const
    {
        if (future().isFinished())
            return;
        m_client->deleteLater();
        m_promise->addResult(value);
        m_promise->finish();
    }

private:
    ChatModel* m_client;
    std::shared_ptr<QPromise<Result<Value>>> m_promise = std::make_shared<QPromise<Result<Value>>>();
};

} // namespace

QFuture<Result<QStringList>> listModels(ModelHub& hub, const ModelOptions& options, const QString& key, QObject* owner)
{
    if (options.provider == Provider::Local)
        return QtFuture::makeReadyValueFuture(Result<QStringList>());
    const Result<ChatModel*> model = hub.createModel(options, key, owner);
    if (!model)
        return QtFuture::makeReadyValueFuture(Result<QStringList>(failure(model.error())));
    auto* client = qobject_cast<HttpModel*>(*model);
    const Answer<QStringList> answer(client);
    QObject::connect(client, &HttpModel::listed, client, [answer](const QStringList& names) { answer.give(names); });
    client->list();
    return answer.future();
}

QFuture<Result<>> testModel(ModelHub& hub, const ModelOptions& options, const QString& key, QObject* owner)
{
    const Result<ChatModel*> model = hub.createModel(options, key, owner);
    if (!model)
        return QtFuture::makeReadyValueFuture(Result<>(failure(model.error())));
    const Answer<void> answer(*model);
    const auto succeed = [answer] { answer.give({}); };
    QObject::connect(*model, &ChatModel::textArrived, *model, succeed);
    QObject::connect(*model, &ChatModel::reasoningArrived, *model, succeed);
    QObject::connect(*model, &ChatModel::finished, *model, succeed);
    (*model)->send({.messages = {{.text = "Reply with the one word OK."}}, .maxOutputTokens = 16});
    return answer.future();
}

} // namespace retort
