#include "ui/Language.h"

#include "base/Files.h"
#include "ui/Phrasebook.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>
#include <QXmlStreamReader>

namespace mayfly::ui::language {
namespace {

constexpr auto languageKey = "window/language";

Phrasebook& enginePhrases()
{
    static Phrasebook phrases;
    return phrases;
}

QString catalogueOf(const QString& code)
{
    return ":/translations/mayfly_" + code;
}

QSettings settingsOf(const Home& home)
{
    return {QFile::decodeName(home.consoleSettings().c_str()), QSettings::IniFormat};
}

QString firstAvailable(const QStringList& wanted)
{
    for (QString code : wanted) {
        code.replace(u'-', u'_');
        for (const QString& candidate : {code, code.section(u'_', 0, 0)}) {
            if (available().contains(candidate))
                return candidate;
        }
    }
    return "en";
}

void installCatalogue(const QString& file)
{
    auto* translator = new QTranslator(qApp);
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

Phrasebook readPhrases(const QString& code)
{
    Phrasebook phrases;
    QFile file(catalogueOf(code) + ".ts");
    if (!file.open(QIODevice::ReadOnly))
        return phrases;
    QString context;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source" && context == "Engine") {
            const QString source = xml.readElementText();
            phrases.add(source, QCoreApplication::translate("Engine", source.toUtf8().constData()));
        }
    }
    return phrases;
}

} // namespace

QStringList available()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(":/translations").entryInfoList({"*.qm"}))
        codes << file.baseName().section(u'_', 1);
    return codes;
}

QString chosenIn(const Home& home)
{
    return settingsOf(home).value(languageKey).toString();
}

Status choose(const Home& home, const QString& code)
{
    // QSettings would make a new home's folder readable by all.
    TRY(makeFolders(home.consoleSettings().parent_path()));
    QSettings settings = settingsOf(home);
    settings.setValue(languageKey, code);
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return fail("cannot write {}", home.consoleSettings().native());
    return {};
}

void apply(const QString& code)
{
    const QString spoken = firstAvailable(QStringList(code) + QLocale().uiLanguages());
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + spoken);
    installCatalogue(catalogueOf(spoken));
    enginePhrases() = readPhrases(spoken);
}

QString fromEngine(const QString& text)
{
    return enginePhrases().translate(text);
}

} // namespace mayfly::ui::language
