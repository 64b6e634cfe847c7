#include "core/runtime/services/packages/missing_package.h"

#include <QMap>
#include <QRegularExpression>

namespace retort {
namespace {

constexpr qsizetype mostPackagesNamed = 20;
constexpr qsizetype maxErrorTail = 32 << 10;

const QMap<QString, QString>& distributionsByModule()
{
    static const QMap<QString, QString> known{{"Bio", "biopython"},
                                              {"Crypto", "pycryptodome"},
                                              {"Cryptodome", "pycryptodomex"},
                                              {"MySQLdb", "mysqlclient"},
                                              {"OpenGL", "PyOpenGL"},
                                              {"OpenSSL", "pyOpenSSL"},
                                              {"PIL", "pillow"},
                                              {"attr", "attrs"},
                                              {"bs4", "beautifulsoup4"},
                                              {"cairo", "pycairo"},
                                              {"community", "python-louvain"},
                                              {"cv2", "opencv-python-headless"},
                                              {"dateutil", "python-dateutil"},
                                              {"distutils", "setuptools"},
                                              {"dns", "dnspython"},
                                              {"docx", "python-docx"},
                                              {"dotenv", "python-dotenv"},
                                              {"faiss", "faiss-cpu"},
                                              {"fitz", "pymupdf"},
                                              {"fpdf", "fpdf2"},
                                              {"git", "GitPython"},
                                              {"github", "PyGithub"},
                                              {"google.protobuf", "protobuf"},
                                              {"googleapiclient", "google-api-python-client"},
                                              {"grpc", "grpcio"},
                                              {"imblearn", "imbalanced-learn"},
                                              {"jose", "python-jose"},
                                              {"jwt", "PyJWT"},
                                              {"magic", "python-magic"},
                                              {"markdown_it", "markdown-it-py"},
                                              {"mpl_toolkits.basemap", "basemap"},
                                              {"mysql", "mysql-connector-python"},
                                              {"nacl", "PyNaCl"},
                                              {"odf", "odfpy"},
                                              {"osgeo", "GDAL"},
                                              {"pdfminer", "pdfminer.six"},
                                              {"pkg_resources", "setuptools"},
                                              {"pptx", "python-pptx"},
                                              {"psycopg2", "psycopg2-binary"},
                                              {"pylab", "matplotlib"},
                                              {"pywt", "PyWavelets"},
                                              {"ruamel", "ruamel.yaml"},
                                              {"serial", "pyserial"},
                                              {"shapefile", "pyshp"},
                                              {"skimage", "scikit-image"},
                                              {"sklearn", "scikit-learn"},
                                              {"skopt", "scikit-optimize"},
                                              {"slugify", "python-slugify"},
                                              {"socks", "PySocks"},
                                              {"talib", "TA-Lib"},
                                              {"umap", "umap-learn"},
                                              {"usb", "pyusb"},
                                              {"websocket", "websocket-client"},
                                              {"yaml", "PyYAML"},
                                              {"z3", "z3-solver"},
                                              {"zmq", "pyzmq"}};
    return known;
}

/// Parts of Python that some builds or versions lack, names that many packages share, and a project's own modules.
/// Whatever an index has under such a name is not what the code wants.
bool hasNoDistribution(const QString& module)
{
    static const QStringList modules =
        QString("ConfigParser Queue StringIO Tkinter aifc asynchat asyncore audioop cPickle cgi cgitb chunk crypt "
                "curses dbm ensurepip idlelib imghdr imp lib2to3 msvcrt nis nntplib pipes readline smtpd sndhdr "
                "sqlite3 ssl telnetlib test tkinter tomllib turtle urllib2 urlparse uu venv winreg winsound xdrlib "
                "azure google mpl_toolkits app common config helpers lib main src tests utils")
            .split(' ');
    return modules.contains(module);
}

QString lastCapture(const QRegularExpression& pattern, const QString& text)
{
    QString last;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        last = match.captured(1);
    return last;
}

} // namespace

std::optional<QString> missingPackage(const QString& error)
{
    constexpr auto byLine = QRegularExpression::MultilineOption;
    static const QRegularExpression raised(R"(^([\w.]*(?:Error|Exception|Exit|Interrupt))\b)", byLine);
    static const QRegularExpression missing(R"(^ModuleNotFoundError: No module named '([^'\n]*)'$)", byLine);
    const QString tail = error.right(maxErrorTail);
    // Libraries often raise an ImportError of their own from the first one.
    if (const QString last = lastCapture(raised, tail); last != "ModuleNotFoundError" && last != "ImportError")
        return std::nullopt;
    const QString module = lastCapture(missing, tail);
    if (distributionsByModule().contains(module))
        return distributionsByModule()[module];
    // With a dot, the package is there and lacks that part.
    if (module.contains('.') || hasNoDistribution(module) || !isPackageName(module))
        return std::nullopt;
    return normalizePackageName(module);
}

QStringList packagesInstalledBy(const QString& code)
{
    static const QRegularExpression command(
        R"re(^[^#\n]*?\bpip3?(?:\s+install\b([^\n;&|#)]*)|["'],\s*["']install["']([^\])]*)))re",
        QRegularExpression::MultilineOption);
    static const QRegularExpression word(R"re([^\s"']+)re");
    static const QRegularExpression quoted(R"re(["']\K[^\s"',]+(?=["']))re");
    static const QRegularExpression takesValue(R"(\A(-[rcefit]|--(.*-url|find-links|target|requirement|.*-host))\z)");
    static const QRegularExpression version("[\\[<>=!~].*");
    QStringList packages;
    for (const QRegularExpressionMatch& match : command.globalMatch(code)) {
        QString previous;
        for (const auto& each :
             match.hasCaptured(1) ? word.globalMatch(match.captured(1)) : quoted.globalMatch(match.captured(2))) {
            const QString name = each.captured().remove(version);
            if (!std::exchange(previous, each.captured()).contains(takesValue) && isPackageName(name) &&
                !packages.contains(name))
                packages << name;
        }
    }
    return packages.size() > mostPackagesNamed ? packages.first(mostPackagesNamed) << "…" : packages;
}

bool suppliesPackage(const QString& code, const QString& package)
{
    static const QRegularExpression imports(R"(^(?:import|from)\s+(\w+))", QRegularExpression::MultilineOption);
    QStringList names = packagesInstalledBy(code);
    for (const QRegularExpressionMatch& match : imports.globalMatch(code))
        names << distributionsByModule().value(match.captured(1), match.captured(1));
    return std::ranges::any_of(
        names, [&](const QString& name) { return normalizePackageName(name) == normalizePackageName(package); });
}

bool isPackageName(const QString& name)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9]([A-Za-z0-9._-]{0,98}[A-Za-z0-9])?\z)");
    static const QRegularExpression archive(R"((?i)\.(whl|zip|egg|tar|t?gz|bz2|tbz|t?xz|t?lz|lzma)\z)");
    return name.contains(plain) && !name.contains(archive);
}

QString normalizePackageName(const QString& name)
{
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-");
}

QString installCode(const QString& name)
{
    if (!isPackageName(name))
        return {};
    return QString("import subprocess, sys\n"
                   "subprocess.run([sys.executable, \"-m\", \"pip\", \"install\", \"%1\"], check=True);\n")
        .arg(name);
}

} // namespace retort
