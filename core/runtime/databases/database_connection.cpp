#include "core/runtime/databases/database_connection.h"

#include "core/base/enum_names.h"
#include "core/base/platform/paths.h"

#include <QDir>
#include <QHostAddress>
#include <QRegularExpression>
#include <QUrlQuery>

namespace retort {
namespace {

using Tls = DatabaseConnection::Tls;

const EnumNames<Tls>& tlsNames()
{
    static const EnumNames<Tls> names{{"automatic", "verified", "unverified", "off"}};
    return names;
}

/// Also by PostgreSQL's names, which the URLs that people are given often have.
std::optional<Tls> tlsInUrl(const QString& name)
{
    static const QMap<QString, Tls> others{{"verify-full", Tls::Verified},
                                           {"verify-ca", Tls::Verified},
                                           {"require", Tls::Unverified},
                                           {"prefer", Tls::Automatic},
                                           {"disable", Tls::Off}};
    return others.contains(name) ? others[name] : tlsNames().valueOf(name);
}

QString listOfSchemes()
{
    QStringList schemes;
    for (const DatabaseKind& kind : databaseKinds())
        schemes << kind.id + "://";
    return schemes.join(", ");
}

/// After the scheme's two slashes. Other programs take a third for the start of a relative path.
QString fileInUrl(const QString& written)
{
    const QString decoded = QUrl::fromPercentEncoding(written.toUtf8());
    const qsizetype slash = written.startsWith('/') ? 1 : 0;
    const QStringList readings{written, decoded, written.mid(slash), decoded.mid(slash)};
    const auto found = std::ranges::find_if(readings, [](const QString& path) { return QFileInfo(path).isFile(); });
    const QString path = found == readings.end() ? decoded : *found;
    return path.isEmpty() ? path : platform::resolvedPath(path);
}

Result<> readServerUrl(DatabaseConnection& connection, const QString& text)
{
    static const QRegularExpression secret(R"(\A[^/]*//[^/:@\[]*:[^@]*@|[?&;](password|passwd|pwd|token)=)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QUrl url(text, QUrl::StrictMode);
    if (!url.password().isEmpty() || text.contains(secret))
        return failure(DatabaseConnection::tr("A URL must not hold a password, since other programs can see it. Put it "
                                              "in %1, or set the connection up in the settings.")
                           .arg(connection.passwordVariable()));
    if (!url.isValid() || url.hasFragment() || url.port() == 0)
        return failure(DatabaseConnection::tr("The URL of %1 is malformed. Write it as %2://USER@HOST:PORT/DATABASE.")
                           .arg(connection.name, connection.kind));
    connection.host = url.host(QUrl::EncodeUnicode);
    connection.port = quint16(url.port(0));
    connection.user = url.userName();
    connection.database = url.path().mid(1);
    for (const auto& [key, value] : QUrlQuery(url).queryItems(QUrl::FullyDecoded)) {
        const std::optional<Tls> tls = tlsInUrl(value);
        if ((key == "tls" || key == "sslmode") && tls)
            connection.tls = *tls;
        else if ((key == "ca" || key == "sslrootcert") && !value.isEmpty())
            connection.caFile = QFileInfo(value).absoluteFilePath();
        else
            return failure(DatabaseConnection::tr("The URL of %1 has an option that Retort does not know. There are "
                                                  "tls=verified, tls=unverified, tls=off and ca=FILE.")
                               .arg(connection.name));
    }
    return {};
}

Result<> checkConnectionName(const QString& name)
{
    static const QRegularExpression plain(R"(\A[A-Za-z][A-Za-z0-9_-]{0,39}\z)");
    if (name.contains(plain))
        return {};
    return failure(DatabaseConnection::tr(
        "A connection's name begins with a letter, and has up to 40 letters, digits, _ and -, such as “sales”."));
}

} // namespace

Result<DatabaseConnection> DatabaseConnection::fromUrl(const QString& name, const QString& url)
{
    if (const Result<> named = checkConnectionName(name); !named)
        return failure(named.error());
    const DatabaseKind* kind = url.contains("://") ? databaseKind(url.section("://", 0, 0).toLower()) : nullptr;
    if (!kind)
        return failure(tr("The URL of %1 must begin with one of %2.").arg(name, listOfSchemes()));
    DatabaseConnection connection{.name = name, .kind = kind->id};
    if (kind->isFile())
        connection.file = fileInUrl(url.section("://", 1));
    else if (const Result<> read = readServerUrl(connection, url); !read)
        return failure(read.error());
    return connection.check().transform([&] { return connection; });
}

Result<DatabaseConnection> DatabaseConnection::fromArgument(const QString& argument)
{
    const QString name = argument.section('=', 0, 0);
    if (!argument.contains('=') || name.contains("://"))
        return failure(tr("Write a connection as NAME=URL, such as sales=postgresql://ann@db.example.com/shop."));
    return fromUrl(name, argument.section('=', 1));
}

Result<DatabaseConnection> DatabaseConnection::fromJson(const Json& json)
{
    const int port = json["port"].toInt();
    DatabaseConnection connection{.name = json["name"].toString(),
                                  .kind = json["kind"].toString(),
                                  .host = json["host"].toString(),
                                  .port = quint16(port),
                                  .database = json["database"].toString(),
                                  .user = json["user"].toString(),
                                  .tls = tlsNames().valueOf(json["tls"].toString()).value_or(Tls::Automatic),
                                  .caFile = json["ca_file"].toString(),
                                  .file = json["file"].toString()};
    if (port != connection.port)
        return failure(tr("A port is a number from 1 to 65535."));
    return connection.check().transform([&] { return connection; });
}

JsonObject DatabaseConnection::toJson() const
{
    if (isFile())
        return {{"name", name}, {"kind", kind}, {"file", file}};
    return {{"name", name},
            {"kind", kind},
            {"host", host},
            {"port", int(port)},
            {"database", database},
            {"user", user},
            {"tls", tlsNames().nameOf(tls)},
            {"ca_file", caFile}};
}

Result<> DatabaseConnection::check() const
{
    static const QRegularExpression hostName(R"(\A[A-Za-z0-9_][A-Za-z0-9_.-]{0,252}\z)");
    if (Result<> named = checkConnectionName(name); !named)
        return named;
    if (!databaseKind(kind) || databaseKind(kind)->id != kind)
        return failure(tr("%1 is of a kind of database that Retort does not know.").arg(name));
    if (isFile())
        return QDir::isAbsolutePath(file) ? Result<>() : failure(tr("%1 needs the full path of its file.").arg(name));
    if (!host.contains(hostName) && QHostAddress(host).isNull())
        return failure(tr("%1 needs its server's name or address, such as db.example.com, without a port.").arg(name));
    return {};
}

QString DatabaseConnection::url() const
{
    const auto encoded = [](const QString& text) { return QString::fromLatin1(QUrl::toPercentEncoding(text, "/")); };
    if (isFile())
        return kind + "://" + encoded(file);
    QStringList options;
    if (tls != Tls::Automatic)
        options << "tls=" + tlsNames().nameOf(tls);
    if (!caFile.isEmpty())
        options << "ca=" + encoded(caFile);
    const QString login = user.isEmpty() ? QString() : QString::fromLatin1(QUrl::toPercentEncoding(user)) + '@';
    const QString query = options.isEmpty() ? QString() : '?' + options.join('&');
    return kind + "://" + login + address() + '/' + encoded(database) + query;
}

QString DatabaseConnection::address() const
{
    return isFile() ? file : QString(host.contains(':') ? "[%1]:%2" : "%1:%2").arg(host).arg(portOrUsual());
}

quint16 DatabaseConnection::portOrUsual() const
{
    return port != 0 || !databaseKind(kind) ? port : databaseKind(kind)->port;
}

bool DatabaseConnection::isFile() const
{
    return databaseKind(kind) && databaseKind(kind)->isFile();
}

bool DatabaseConnection::isOnThisComputer() const
{
    return isFile() || host.compare("localhost", Qt::CaseInsensitive) == 0 || QHostAddress(host).isLoopback();
}

QString DatabaseConnection::passwordVariable() const
{
    return "RETORT_PASSWORD_" + name.toUpper().replace('-', '_');
}

} // namespace retort
