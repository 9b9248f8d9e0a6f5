#include "console/LanguageMenu.h"

#include "ui/Controls.h"
#include "ui/Language.h"

#include <QActionGroup>

namespace mayfly {

LanguageMenu::LanguageMenu(const Home& home, QWidget* parent)
    : QMenu(tr("L&anguage"), parent)
{
    auto* choices = new QActionGroup(this);
    const QString current = ui::language::chosenIn(home);
    for (const QString& code : QStringList(QString()) + ui::language::available()) {
        // Each in its own words, for whoever cannot read the present one. Qt's for English names a country.
        const QString name = code.isEmpty() ? tr("As the System")
                             : code == "en" ? QString("English")
                                            : QLocale(code).nativeLanguageName();
        QAction* action = ui::makeAction(choices, qPrintable("language-" + code), name);
        action->setCheckable(true);
        action->setChecked(code == current);
        addAction(choices->addAction(action));
        connect(action, &QAction::triggered, this,
                [this, home, code] { emit chosen(ui::language::choose(home, code)); });
    }
}

} // namespace mayfly
