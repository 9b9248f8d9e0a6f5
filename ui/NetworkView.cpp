#include "ui/NetworkView.h"

#include "base/Text.h"
#include "trust/Base64.h"
#include "ui/Layouts.h"
#include "ui/Tables.h"

namespace mayfly::ui {

NetworkView::NetworkView(const BehaviourFeed& feed, const QList<QAction*>& actions)
    : m_feed(feed)
    , m_model(new ContactModel(feed, this))
    , m_table(makeTable("contacts", tr("Contacts and their requests"), m_model, {38, 16, 15, 13, 13}))
{
    setObjectName("network");
    m_table->setRootIsDecorated(true);
    m_table->setIndentation(16);
    m_table->setFrameShape(QFrame::NoFrame);
    m_content = sharing({{m_table, 5}, {makeDetails(), 3}});
    m_remarks->setAlignment(Qt::AlignVCenter);
    m_remarks->setIndent(4);
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_remarks, 1);
    for (QAction* action : actions)
        footer->addWidget(buttonFor(action));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(m_content, 1);
    column->addWidget(m_nothing, 1);
    column->addLayout(footer);

    connect(m_model, &ContactModel::rowsInserted, this, [this](const QModelIndex& parent, int first) {
        constexpr int mostOpened = 100;
        if (parent.isValid() && first == 0 && parent.row() < mostOpened)
            m_table->expand(parent);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this] {
        if (!m_choosing && chosen())
            m_wanted = chosen()->number;
        showChosen();
    });
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &NetworkView::catchUp);
    connect(&feed, &BehaviourFeed::aboutToBeReplaced, this, [this] {
        if (m_feed.standing() != BehaviourFeed::Standing::Live)
            m_wanted.reset();
    });
    connect(&feed, &BehaviourFeed::replaced, this, &NetworkView::catchUp);
    connect(&feed, &BehaviourFeed::changed, this, [this] {
        if (!m_soon.isActive())
            m_soon.start(150ms);
    });
}

QWidget* NetworkView::makeDetails()
{
    m_story->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_story->setContentsMargins(8, 6, 8, 0);
    m_sent->expectCrLf();
    auto* card = new QFrame;
    card->setProperty("card", true);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(2, 2, 2, 2);
    column->setSpacing(0);
    column->addWidget(m_story);
    column->addWidget(m_sent, 1);
    return card;
}

void NetworkView::choose(int64_t number)
{
    m_model->catchUp();
    if (const auto position = m_feed.findContact(number))
        m_table->setCurrentIndex(m_model->index(static_cast<int>(*position), 0, {}));
}

const Contact* NetworkView::chosen() const
{
    return m_model->contactAt(m_table->currentIndex());
}

int64_t NetworkView::mostTelling() const
{
    const Behaviour& known = m_feed.behaviour();
    for (const Finding& finding : known.findings) {
        if (!finding.contacts.empty())
            return finding.contacts.front();
    }
    return known.traffic.contacts.at(0).number;
}

void NetworkView::catchUp()
{
    if (!isVisible())
        return;
    m_model->catchUp();
    const bool hasContacts = m_model->rowCount({}) > 0;
    if (hasContacts && !chosen()) {
        m_choosing = true;
        choose(m_wanted.value_or(mostTelling()));
        m_choosing = false;
    }
    m_content->setVisible(hasContacts);
    m_nothing->setVisible(!hasContacts);
    m_nothing->tell(m_feed.excuse().value_or(
        Notice{{tr("No contacts"), "globe"}, tr("The tool looked up no name and dialled no other host.")}));
    m_remarks->setText(remarks());
    showChosen();
}

void NetworkView::showChosen()
{
    const Contact* contact = chosen();
    m_story->setText(contact ? breakable(storyOf(*contact)) : QString());
    const std::string sent = contact ? contact->sentBase64 : std::string();
    if (sent.empty())
        m_sent->clear((!m_feed.excuse() || m_feed.standing() == BehaviourFeed::Standing::Live) && contact &&
                              contact->bytesSent == 0
                          ? tr("Nothing was sent.")
                          : tr("What was sent is not at hand."));
    else if (sent != m_shownBase64)
        m_sent->present(fromBase64(sent).value_or(""));
    m_shownBase64 = sent;
    emit choiceChanged();
}

QString NetworkView::storyOf(const Contact& contact) const
{
    QStringList sentences;
    if (contact.port == 0)
        sentences << tr("%1 was looked up, and never dialled.").arg(placeOf(contact));
    else if (contact.decision == Decision::Denied)
        sentences << tr("%1 was denied.").arg(placeOf(contact));
    else if (contact.decision == Decision::Simulated)
        sentences << tr("%1 was simulated: nothing left this machine.").arg(placeOf(contact));
    else if (contact.address)
        sentences << tr("%1 was allowed, at %2.").arg(placeOf(contact), shown(*contact.address));
    else
        sentences << tr("%1 was allowed.").arg(placeOf(contact));
    if (contact.reason && contact.port != 0)
        sentences << shownAsSentence(*contact.reason) + u'.';
    const auto refused = std::ranges::find_if(
        contact.requests, [](const HttpRequest& request) { return request.refusal.has_value(); });
    if (refused != contact.requests.end() && refused->refusal != contact.reason)
        sentences << tr("A request was refused: %1.").arg(worded(refused->refusal.value_or("")));
    if (!contact.sentBase64.empty())
        sentences << (contact.tls ? tr("Inside TLS, what the tool sent begins:")
                                  : tr("What the tool sent begins:"));
    return sentences.join(u' ');
}

QString NetworkView::remarks() const
{
    const Traffic& traffic = m_feed.behaviour().traffic;
    QStringList sentences;
    if (const auto excuse = m_feed.excuse(); excuse && !traffic.contacts.empty())
        sentences << tr("%1. %2").arg(excuse->label.word, excuse->explanation);
    if (traffic.unlistedAttempts > 0)
        sentences << tr("Past the policy's limit, %Ln more attempt(s) were denied and only counted.", nullptr,
                        asCount(traffic.unlistedAttempts));
    for (const SecretLease& lease : traffic.leases)
        sentences << tr("The secret %1 was lent for the %2 header to %3; the tool had a placeholder in %4.")
                         .arg(shown(lease.secret), shown(lease.header), shown(lease.host),
                              shown(lease.variable));
    return sentences.join(u' ');
}

} // namespace mayfly::ui
