#include "ui/PolicyPicker.h"

#include "base/Json.h"
#include "policy/Description.h"
#include "policy/Starters.h"
#include "ui/Controls.h"

#include <QStandardItemModel>

namespace mayfly::ui {
namespace {

bool isSameChoice(const PolicyChoice& one, const PolicyChoice& other)
{
    const auto terms = [](const PolicyChoice& choice) {
        return choice.policy ? json::encode(*choice.policy) : choice.policy.error().text();
    };
    return one.name == other.name && terms(one) == terms(other);
}

QStandardItem* itemFor(const PolicyChoice& choice)
{
    const QString name = shown(choice.name);
    const Result<Policy>& offered = choice.policy;
    auto* item = new QStandardItem(
        !offered       ? PolicyPicker::tr("%1 cannot be used: %2").arg(name, worded(offered.error().message))
        : choice.trial ? PolicyPicker::tr("%1, draft on trial").arg(name)
                       : PolicyPicker::tr("%1 v%2, signed").arg(name, QString::number(offered->version)));
    item->setToolTip(plainToolTip(worded(offered ? headlineOf(*offered) : offered.error().text())));
    item->setEnabled(offered.has_value());
    return item;
}

} // namespace

PolicyPicker::PolicyPicker(Hub& hub)
    : m_hub(hub)
{
    setObjectName("policy");
    setAccessibleName(tr("Policy"));
    setPlaceholderText(tr("Choose a policy"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(17);
    connect(this, &QComboBox::currentIndexChanged, this, [this] {
        if (const PolicyChoice* chosen = choice()) {
            m_wanted = chosen->name;
            m_wantsTrial = chosen->trial.has_value();
        }
        emit changed();
    });
    connect(&hub, &Hub::logGrew, this, &PolicyPicker::read);
}

void PolicyPicker::showEvent(QShowEvent* event)
{
    QComboBox::showEvent(event);
    read();
}

void PolicyPicker::read()
{
    if (!m_hub.status() || (!isVisible() && !m_installed.empty()))
        return;
    m_reading.start([home = m_hub.home()] { return surveyPolicies(home); },
                    [this](Result<std::vector<PolicyChoice>> policies) {
                        if (policies)
                            offer(std::move(*policies));
                        else if (count() == 0)
                            emit unreadable(policies.error());
                    });
}

void PolicyPicker::offer(std::vector<PolicyChoice> installed)
{
    // Filling it again would close the list under the user's hand.
    if (std::ranges::equal(installed, m_installed, isSameChoice))
        return;
    m_installed = std::move(installed);
    fill();
}

void PolicyPicker::offerTrial(const Policy& draft, const std::string& token)
{
    m_trial = {draft.name, draft, token};
    m_wantsTrial = true;
    fill();
}

void PolicyPicker::want(const std::string& name)
{
    m_wanted = name;
    m_wantsTrial = false;
    fill();
}

void PolicyPicker::fill()
{
    auto* items = new QStandardItemModel(this);
    int wanted = m_wantsTrial ? static_cast<int>(m_installed.size()) : -1;
    for (const PolicyChoice& each : m_installed) {
        if (!m_wantsTrial && each.policy && each.name == m_wanted)
            wanted = items->rowCount();
        items->appendRow(itemFor(each));
    }
    if (m_trial)
        items->appendRow(itemFor(*m_trial));
    QSignalBlocker quiet(this);
    setModel(items);
    setCurrentIndex(wanted);
    quiet.unblock();
    emit changed();
}

const PolicyChoice* PolicyPicker::choice() const
{
    const int index = currentIndex();
    if (index < 0)
        return nullptr;
    const PolicyChoice& chosen = index < std::ssize(m_installed) ? m_installed[index] : *m_trial;
    return chosen.policy ? &chosen : nullptr;
}

const Policy* PolicyPicker::installed(const std::string& name) const
{
    const auto found = std::ranges::find(m_installed, name, &PolicyChoice::name);
    return found != m_installed.end() && found->policy ? &*found->policy : nullptr;
}

QString PolicyPicker::explanation() const
{
    if (const PolicyChoice* chosen = choice()) {
        const Policy& policy = *chosen->policy;
        const QString purpose = chosen->trial ? tr("A trial of a draft, and marked so in the evidence")
                                : policy.description.empty() ? shown(policy.name)
                                                             : worded(policy.description);
        const QString sentence = laterEditionsOf(policy).empty()
                                     ? tr("%1: %2")
                                     : tr("%1: %2. The Policies page has a newer edition.");
        return sentence.arg(purpose, worded(headlineOf(policy)));
    }
    if (m_installed.empty())
        return tr("Reading the policies…");
    const auto wanted = std::ranges::find(m_installed, m_wanted, &PolicyChoice::name);
    if (wanted == m_installed.end() || wanted->policy)
        return tr("Choose a policy. It sets what the tool may use.");
    return tr("Choose a policy. %1 cannot be used: %2")
        .arg(shown(m_wanted), worded(wanted->policy.error().text()));
}

} // namespace mayfly::ui
