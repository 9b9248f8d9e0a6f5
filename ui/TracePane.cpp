#include "ui/TracePane.h"

#include "base/Text.h"
#include "ui/Tables.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace mayfly::ui {
namespace {

/// Each open row slows every later insertion, and nobody reads thousands of them.
constexpr int mostOpened = 300;
constexpr Milliseconds betweenNews{150};

constexpr std::array choosableActs{Act::Execute, Act::Read,   Act::Write,  Act::Delete,
                                   Act::Refused, Act::LookUp, Act::Connect};

} // namespace

TracePane::TracePane(const BehaviourFeed& feed)
    : m_feed(feed)
    , m_model(new TraceModel(feed, this))
    , m_words(make<QLineEdit>("eventFilter", tr("Filter the events")))
    , m_acts(make<QComboBox>("eventKind", tr("Kind of event")))
    , m_startUp(make<QCheckBox>("showStartUp", tr("Show the interpreter's start-up")))
    , m_tree(makeTable("events", tr("Processes and their events"), m_model, {0, 26, 10}))
{
    makeFilterBar();
    makeFindingBar();
    makeTree();
    auto* footer = new QHBoxLayout;
    footer->addWidget(m_coverage, 1);
    footer->addWidget(m_count);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(m_filterBar);
    column->addWidget(m_findingBar);
    column->addWidget(m_tree, 1);
    column->addWidget(m_nothing, 1);
    column->addLayout(footer);

    m_nextSlice.setSingleShot(true);
    connect(&m_nextSlice, &QTimer::timeout, this, &TracePane::catchUp);
    connect(&feed, &BehaviourFeed::replaced, this, &TracePane::catchUp);
    connect(&feed, &BehaviourFeed::changed, this, [this] {
        if (!m_nextSlice.isActive())
            m_nextSlice.start(betweenNews);
    });
}

void TracePane::makeFilterBar()
{
    m_words->setPlaceholderText(tr("Filter by path, command or host"));
    m_words->addAction(theme::icon("search", Colour::Muted), QLineEdit::LeadingPosition);
    m_words->setClearButtonEnabled(true);
    m_acts->addItem(tr("All events"));
    for (const Act act : choosableActs)
        m_acts->addItem(labelOf(act).shape(), labelOf(act).word);
    m_acts->setMinimumContentsLength(15);
    m_startUp->setToolTip(plainToolTip(tr("The loader and the interpreter reading their own files")));
    auto* row = new QHBoxLayout(m_filterBar);
    row->setContentsMargins({});
    row->addWidget(m_words, 1);
    row->addWidget(m_acts);
    row->addWidget(m_startUp);
    connect(m_words, &QLineEdit::textChanged, this, &TracePane::refilter);
    connect(m_acts, &QComboBox::currentIndexChanged, this, &TracePane::refilter);
    connect(m_startUp, &QCheckBox::toggled, this, &TracePane::refilter);
}

void TracePane::makeFindingBar()
{
    QPushButton* widen = plainButton("showAllEvents", tr("Show All Events"));
    auto* row = new QHBoxLayout(m_findingBar);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(plainLabel("caption", tr("Events of the chosen finding"), Emphasis::Strong), 1);
    row->addWidget(m_showSent);
    row->addWidget(widen);
    connect(widen, &QPushButton::clicked, this, &TracePane::wideningWanted);
    connect(m_showSent, &QPushButton::clicked, this,
            [this] { emit contactWanted(m_finding->contacts.at(0)); });
}

void TracePane::makeTree()
{
    m_tree->setRootIsDecorated(true);
    m_tree->setIndentation(16);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(TraceModel::What, QHeaderView::Stretch);
    connect(m_model, &TraceModel::modelReset, this, [this] { m_opened = 0; });
    connect(m_model, &TraceModel::rowsInserted, this, [this](const QModelIndex& parent, int first) {
        if (parent.isValid() && first == 0 && ++m_opened <= mostOpened)
            m_tree->expand(parent);
    });
}

void TracePane::narrowTo(const Finding* finding)
{
    m_finding = finding ? std::optional(*finding) : std::nullopt;
    refilter();
}

void TracePane::beginFiltering()
{
    m_words->setFocus();
    m_words->selectAll();
}

void TracePane::clearFilter()
{
    m_words->clear();
    m_acts->setCurrentIndex(0);
}

void TracePane::refilter()
{
    TraceFilter filter{split(lowerCase(m_words->text().toStdString()), " "), {}, m_startUp->isChecked()};
    if (m_acts->currentIndex() > 0)
        filter.act = choosableActs.at(m_acts->currentIndex() - 1);
    if (m_finding)
        filter.only.emplace(m_finding->events.begin(), m_finding->events.end());
    m_model->setFilter(std::move(filter));
    catchUp();
}

void TracePane::catchUp()
{
    if (!isVisible())
        return;
    m_model->takeSlice();
    if (m_model->isBehind())
        m_nextSlice.start(1ms);
    showTally();
}

void TracePane::showTally()
{
    const TraceModel::Tally& tally = m_model->tally();
    const bool hasEvents = !m_feed.behaviour().trace.events.empty();
    const bool hasRows = m_model->rowCount({}) > 0 || m_model->isBehind();
    for (int item = 1; const Act act : choosableActs)
        m_acts->setItemText(
            item++, tr("%1 (%L2)").arg(labelOf(act).word).arg(tally.byAct.at(static_cast<size_t>(act))));
    m_startUp->setText(tr("Start-up (%L1)").arg(tally.startUp));
    m_count->setText(tr("%L1 of %L2 events").arg(tally.shown).arg(tally.total));
    m_coverage->tell(m_feed.coverage());
    if (!hasEvents)
        m_nothing->tell(m_feed.coverage());
    else if (m_finding)
        m_nothing->tell({{tr("No events"), "search"}, tr("This finding does not come from the trace.")});
    else
        m_nothing->tell({{tr("No event matches"), "search"},
                         tr("Esc clears the filter. Start-up is searched only while it is shown.")});

    m_filterBar->setVisible(hasEvents && !m_finding);
    const auto contact = m_finding && !m_finding->contacts.empty()
                             ? m_feed.findContact(m_finding->contacts.front())
                             : std::nullopt;
    const bool hasSent = contact && m_feed.behaviour().traffic.contacts[*contact].bytesSent > 0;
    m_findingBar->setVisible(m_finding && (hasEvents || contact));
    m_showSent->setVisible(contact.has_value());
    m_showSent->setText(hasSent ? tr("Show What Was Sent") : tr("Show in Network"));
    m_tree->setVisible(hasRows);
    m_nothing->setVisible(!hasRows);
    m_coverage->setVisible(hasEvents);
    m_count->setVisible(hasEvents);
}

} // namespace mayfly::ui
