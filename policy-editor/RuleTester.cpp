#include "policy-editor/RuleTester.h"

#include "policy/NetworkRules.h"
#include "ui/Controls.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace mayfly::editor {

using Mark = ui::Note::Mark;

RuleTester::RuleTester()
    : m_destination(ui::make<QLineEdit>("ruleDestination", tr("The URL, or host and port, to test")))
    , m_address(ui::make<QLineEdit>("ruleAddress", tr("The address that it resolves to")))
{
    setObjectName("ruleTester");
    m_destination->setPlaceholderText(tr("A URL, or HOST:PORT"));
    m_address->setPlaceholderText(tr("Resolves to (optional)"));
    auto* question = new QHBoxLayout;
    question->addWidget(m_destination, 3);
    question->addWidget(m_address, 2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(question);
    column->addWidget(m_answer, 1);
    for (QLineEdit* line : {m_destination, m_address})
        connect(line, &QLineEdit::textChanged, this, [this] { m_answer->setNotes(answer()); });
}

void RuleTester::setPolicy(Policy policy)
{
    m_policy = std::move(policy);
    m_answer->setNotes(answer());
}

ui::Notes RuleTester::answer() const
{
    if (m_destination->text().trimmed().isEmpty())
        return {
            {Mark::Plain, {}, tr("See what would become of a connection. Nothing is looked up or sent.")}};
    const auto wanted = parseDestination(m_destination->text().toStdString());
    if (!wanted)
        return {{Mark::Problem, ui::worded(wanted.error().text())}};

    const NetworkPolicy& network = m_policy.network;
    const Ruling ruling = ruleOn(network, wanted->host, wanted->port);
    if (ruling.exception)
        return answerWhenListed(*ruling.exception);
    if (ruling.decision == Decision::Simulated)
        return {{Mark::Changed, tr("Simulated: a sinkhole answers, and nothing leaves this machine."),
                 tr("The mode decides. Exceptions count only when it is Allow.")}};
    return {{Mark::Cannot, tr("Denied: %1.").arg(ui::worded(ruling.reason))}};
}

ui::Notes RuleTester::answerWhenListed(const NetworkException& exception) const
{
    const std::string address =
        canonicalAddress(exception.host).value_or(m_address->text().trimmed().toStdString());
    if (!address.empty()) {
        if (!canonicalAddress(address))
            return {{Mark::Problem, tr("%1 is not an address.").arg(ui::shown(address))}};
        if (const Status dialled = mayDial(m_policy.network, exception, address); !dialled)
            return {{Mark::Cannot, tr("Denied: %1.").arg(ui::worded(dialled.error().message))}};
    }
    const QString place = ui::shown(destinationOf(exception));
    ui::Notes notes{
        {Mark::Can,
         address.empty()
             ? tr("Allowed by the exception for %1, if it resolves to a public or a listed address.")
                   .arg(place)
             : tr("Allowed by the exception for %1.").arg(place),
         (exception.raw ? tr("Any bytes pass, unread, until %1.")
                        : tr("Only HTTP and HTTPS for this host pass, until %1."))
             .arg(ui::shown(exception.expires))}};
    for (const SecretGrant& grant : m_policy.secrets) {
        if (!exception.raw && isSameHost(grant.host, exception.host))
            notes << ui::Note{
                Mark::Can,
                tr("Over TLS, the secret %1 takes the place of $%2 in the header %3.")
                    .arg(ui::shown(grant.secret), ui::shown(grant.variable), ui::shown(grant.header))};
    }
    return notes;
}

} // namespace mayfly::editor
