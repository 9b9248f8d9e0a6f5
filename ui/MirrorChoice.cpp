#include "ui/MirrorChoice.h"

#include <QLineEdit>

namespace mayfly::ui {
namespace {

constexpr auto mainMirrorKey = "images/mirror";
constexpr auto securityMirrorKey = "images/securityMirror";

} // namespace

Mirrors chosenMirrors(Hub& hub)
{
    return {hub.settings().value(mainMirrorKey).toString().toStdString(),
            hub.settings().value(securityMirrorKey).toString().toStdString()};
}

void saveMirrors(Hub& hub, const Mirrors& mirrors)
{
    hub.settings().setValue(mainMirrorKey, QString::fromStdString(mirrors.main));
    hub.settings().setValue(securityMirrorKey, QString::fromStdString(mirrors.security));
}

MirrorDialog::MirrorDialog(QWidget* parent, const Mirrors& before, const QString& verb)
    : FormDialog(parent, "mirrors", tr("Debian mirrors"),
                 tr("Where packages come from: a URL, or a line as in sources.list. With only the first "
                    "given, builds leave security updates out."),
                 verb)
    , m_main(addLine("mainMirror", tr("Packages"), shown(before.main)))
    , m_security(addLine("securityMirror", tr("Security updates"), shown(before.security)))
{
    for (QLineEdit* line : {m_main, m_security})
        line->setPlaceholderText(tr("Debian's own"));
}

Mirrors MirrorDialog::typed() const
{
    return {m_main->text().trimmed().toStdString(), m_security->text().trimmed().toStdString()};
}

} // namespace mayfly::ui
