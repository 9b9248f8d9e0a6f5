#include "policy-editor/KeyCard.h"

#include "ui/Facts.h"
#include "ui/Theme.h"

#include <QFormLayout>

namespace mayfly::editor {

KeyCard::KeyCard(const QList<QAction*>& commands)
    : m_facts(new QFormLayout)
{
    m_name->setMinimumWidth(1);
    m_fingerprint->setFont(ui::fixedFont());
    m_facts->setHorizontalSpacing(18);
    m_facts->setVerticalSpacing(8);

    auto* title = new QHBoxLayout;
    title->addWidget(m_shape);
    title->addWidget(m_name, 1);
    auto* buttons = new QHBoxLayout;
    for (QAction* command : commands)
        buttons->addWidget(ui::buttonFor(command));
    buttons->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 4, 0, 0);
    column->setSpacing(14);
    column->addLayout(title);
    column->addWidget(m_meaning);
    column->addLayout(m_facts);
    column->addLayout(buttons);
    column->addStretch();
}

void KeyCard::present(const KeySummary& key)
{
    const auto whenAndWho = [](const std::string& at, const std::string& by) {
        return tr("%1, by %2").arg(ui::shownTime(at), ui::shown(by));
    };
    std::vector<std::string> images;
    std::ranges::transform(key.images, std::back_inserter(images), shortDigest);

    m_shape->setIcon(shapeOf(key));
    m_name->setText(ui::shown(key.name));
    m_meaning->setText(meaningOf(key));
    setFact(m_fingerprint, ui::shown(key.fingerprint));
    setFact(m_admitted, key.since.empty() ? QString() : whenAndWho(key.since, key.admittedBy));
    setFact(m_revoked, key.revoked ? whenAndWho(key.revoked->at, key.revoked->by) + ": " +
                                         ui::shown(key.revoked->reason).left(400)
                                   : QString());
    setFact(m_policies,
            key.policies.empty() ? tr("None of those installed") : ui::shown(joinFirst(key.policies, 20)));
    setFact(m_images, images.empty() ? tr("None of those installed") : ui::shown(joinFirst(images, 10)));
}

QString KeyCard::stateOf(const KeySummary& key)
{
    if (key.revoked)
        return key.standing == Standing::Own ? tr("Yours, revoked") : tr("Revoked");
    if (key.standing != Standing::Own)
        return key.standing == Standing::Colleague ? tr("Trusted colleague") : tr("Retired");
    if (!key.hasPassphrase)
        return tr("Yours, file missing");
    return *key.hasPassphrase ? tr("Yours, protected") : tr("Yours, not protected");
}

QIcon KeyCard::shapeOf(const KeySummary& key)
{
    if (key.revoked)
        return ui::theme::icon(ui::Tone::Danger);
    if (key.standing == Standing::Own)
        return ui::theme::icon(key.hasPassphrase == true ? ui::Tone::Good : ui::Tone::Caution);
    return ui::theme::icon("key", key.standing == Standing::Retired ? ui::Colour::Muted : ui::Colour::Accent);
}

QString KeyCard::meaningOf(const KeySummary& key)
{
    if (key.revoked)
        return tr(
            "No new run can use a policy or an image that this key signed. The evidence of earlier runs "
            "still verifies, and says that the key has since been revoked.");
    if (key.standing == Standing::Own)
        return tr(
            "You sign policies and images with this key, and only this key can make another one trusted. "
            "Give a colleague its public half as a file, and tell them its fingerprint by another way.");
    if (key.standing == Standing::Colleague)
        return tr("Policies and images that this key signs can be imported and run here. It cannot make "
                  "another key trusted.");
    return tr("This was your key. What it had signed when it was replaced stays usable, and nothing that it "
              "signs later is accepted.");
}

QLabel* KeyCard::addFact(const char* name, const QString& label)
{
    QLabel* fact = ui::paragraph(name);
    fact->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_facts->addRow(ui::plainLabel("label", label, ui::Emphasis::Muted), fact);
    return fact;
}

void KeyCard::setFact(QLabel* fact, const QString& text)
{
    fact->setText(text);
    m_facts->setRowVisible(fact, !text.isEmpty());
}

} // namespace mayfly::editor
