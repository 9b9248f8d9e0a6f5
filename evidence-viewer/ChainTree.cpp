#include "evidence-viewer/ChainTree.h"

#include "trust/Jws.h"
#include "ui/Facts.h"

#include <QHeaderView>

namespace mayfly::viewer {
namespace {

constexpr int mostChildren = 1000;

/// Only the kind is translated, since a name may be the tool's choice.
QString titleOfLink(const ChainLink& link)
{
    const std::string title = link.title();
    const std::string_view kind = nameOf(link.kind);
    return title.starts_with(kind) ? ui::shownAsSentence(kind) + ui::shown(title.substr(kind.size()))
                                   : ui::shownAsSentence(title);
}

QIcon shapeOf(LinkState state)
{
    if (state == LinkState::Expired || state == LinkState::Withheld)
        return ui::theme::icon("pending", ui::Colour::Muted);
    return ui::theme::icon(state == LinkState::Verified ? ui::Tone::Good : ui::Tone::Danger);
}

/// Only canonical text says where each of its values lies.
std::optional<json::Reader> canonicalDocument(std::string_view text)
{
    constexpr int64_t largestToDissect = 512 * kib;
    if (std::ssize(text) > largestToDissect)
        return std::nullopt;
    const auto document = json::Reader::parse(text);
    return document && document->canonical() == text ? std::optional(*document) : std::nullopt;
}

} // namespace

class ChainTree::Row : public QTreeWidgetItem {
public:
    Row(QTreeWidgetItem* parent, const QString& name, const QString& text, Part standsFor)
        : QTreeWidgetItem(parent, {name, text})
        , part(standsFor)
    {
        for (const int column : {0, 1})
            setToolTip(column, ui::plainToolTip(this->text(column)));
    }

    void makeExpandable(void (*how)(Row*))
    {
        dissect = how;
        setChildIndicatorPolicy(ShowIndicator);
    }

    Part part;
    /// The JSON that `part` covers.
    std::optional<json::Reader> value;
    /// Makes its children, when they are first wanted.
    void (*dissect)(Row*) = nullptr;
};

ChainTree::ChainTree()
{
    setObjectName("chain");
    setAccessibleName(tr("The chain of evidence"));
    setHeaderHidden(true);
    setColumnCount(2);
    setFrameShape(QFrame::NoFrame);
    setUniformRowHeights(true);
    setColumnWidth(0, fontMetrics().averageCharWidth() * 36);
    connect(this, &QTreeWidget::itemExpanded, this, [](QTreeWidgetItem* item) {
        auto* row = static_cast<Row*>(item);
        if (const auto dissect = std::exchange(row->dissect, nullptr))
            dissect(row);
        row->setChildIndicatorPolicy(QTreeWidgetItem::DontShowIndicatorWhenChildless);
    });
}

void ChainTree::present(const std::vector<ChainLink>& chain)
{
    setCurrentItem(nullptr);
    clear();
    for (auto first = chain.begin(); first != chain.end();) {
        const auto end =
            std::find_if(first, chain.end(), [&](const ChainLink& link) { return link.kind != first->kind; });
        addLinks({first, end});
        first = end;
    }
    if (!currentPart().link || !currentPart().link->problem)
        setCurrentItem(topLevelItem(0));
}

ChainTree::Part ChainTree::currentPart() const
{
    return currentItem() ? static_cast<const Row*>(currentItem())->part : Part();
}

void ChainTree::addLinks(std::span<const ChainLink> ofOneKind)
{
    const ChainLink& first = ofOneKind.front();
    QTreeWidgetItem* parent = invisibleRootItem();
    if (ofOneKind.size() > 1 && first.kind != LinkKind::Output) {
        const auto broken = std::ranges::count(ofOneKind, LinkState::Broken, &ChainLink::state);
        const QString title = first.kind == LinkKind::LogEntry      ? tr("Log entries (%L1)")
                              : first.kind == LinkKind::Artifact    ? tr("Artifacts (%L1)")
                              : first.kind == LinkKind::DroppedFile ? tr("Dropped files (%L1)")
                                                                    : tr("Kept files (%L1)");
        parent = new Row(parent, title.arg(ofOneKind.size()),
                         broken > 0 ? tr("Broken: %L1 of them").arg(broken) : verdictOn(first), {});
        parent->setIcon(0, shapeOf(broken > 0 ? LinkState::Broken : first.state));
    }
    int64_t unlisted = 0;
    for (const ChainLink& link : ofOneKind) {
        if (parent->childCount() >= mostChildren * (link.problem ? 2 : 1)) {
            ++unlisted;
            continue;
        }
        Row* row = addLink(parent, link);
        if (link.problem && !(currentPart().link && currentPart().link->problem))
            setCurrentItem(row);
    }
    if (unlisted > 0)
        new Row(parent, tr("%L1 more").arg(unlisted), tr("Checked, but not listed"), {});
}

ChainTree::Row* ChainTree::addLink(QTreeWidgetItem* parent, const ChainLink& link)
{
    const QString title = parent == invisibleRootItem() ? titleOfLink(link)
                          : link.position ? tr("%1: %2").arg(*link.position).arg(ui::shown(link.name))
                                          : ui::shown(link.name);
    auto* row = new Row(parent, title, verdictOn(link), {&link});
    row->setIcon(0, shapeOf(link.state));
    if (!link.bytes.empty() && link.kind != LinkKind::Command && link.kind != LinkKind::Checkpoint)
        row->makeExpandable(dissectLink);
    return row;
}

void ChainTree::dissectLink(Row* row)
{
    const ChainLink& link = *row->part.link;
    if (!link.signer) {
        row->value = canonicalDocument(link.bytes);
        return dissectValue(row);
    }
    const auto header = static_cast<int64_t>(link.bytes.find('.'));
    const auto signature = static_cast<int64_t>(link.bytes.rfind('.') + 1);
    new Row(row, tr("Header"), tr("Names the key %1").arg(ui::abbreviated(*link.signer)),
            {&link, false, {0, header}});
    auto* payload = new Row(row, tr("Payload"), tr("Decoded from base64url"), {&link, true});
    payload->value = canonicalDocument(jws::unverifiedPayload(link.bytes));
    payload->makeExpandable(dissectValue);
    payload->setExpanded(true);
    new Row(row, tr("Signature"), tr("Ed25519, over the header and the payload"),
            {&link, false, {signature, std::ssize(link.bytes) - signature}});
}

void ChainTree::dissectValue(Row* row)
{
    if (!row->value)
        return;
    // Each value follows a bracket, a comma or a colon, with no space between.
    int64_t offset = row->part.range.offset;
    const auto add = [&](const QString& name, const json::Reader& value) {
        if (row->childCount() == mostChildren)
            return;
        const std::string text = value.canonical();
        const bool nests = text.size() > 2 && (text.front() == '{' || text.front() == '[');
        auto* child =
            new Row(row, name, nests ? QString() : ui::shown(value.text().value_or(text).substr(0, 300)),
                    {row->part.link, row->part.inPayload, {++offset, std::ssize(text)}});
        offset += std::ssize(text);
        child->value = value;
        if (nests)
            child->makeExpandable(dissectValue);
    };
    if (const auto members = row->value->members()) {
        for (const auto& [name, value] : *members) {
            offset += std::ssize(json::encode(name)) + 1;
            add(ui::shown(name), value);
        }
    } else if (const auto elements = row->value->elements()) {
        for (const json::Reader& element : *elements)
            add(QString::number(row->childCount() + 1), element);
    }
}

QString ChainTree::verdictOn(const ChainLink& link)
{
    switch (link.state) {
    case LinkState::Verified:
        return tr("Verified: %1").arg(grounds(link.kind));
    case LinkState::Expired:
        return tr("Expired: only its digest is kept");
    case LinkState::Withheld:
        return tr("Withheld: the bundle has only its digest");
    case LinkState::Unproven:
        return tr("Unproven: the record that names it is broken");
    default:
        return tr("Broken: %1").arg(ui::worded(link.problem.value_or("")));
    }
}

QString ChainTree::grounds(LinkKind kind)
{
    switch (kind) {
    case LinkKind::Policy:
        return tr("signed by a trusted author");
    case LinkKind::FileList:
    case LinkKind::Command:
    case LinkKind::KeptFile:
        return tr("as the manifest names it");
    case LinkKind::Output:
    case LinkKind::Exchange:
    case LinkKind::Recording:
    case LinkKind::Artifact:
    case LinkKind::DroppedFile:
        return tr("as the execution receipt names it");
    case LinkKind::Trace:
    case LinkKind::Traffic:
        return tr("as the behaviour record names it");
    case LinkKind::AbsenceReceipt:
        return tr("signed by the verifier, for this run");
    case LinkKind::LogEntry:
        return tr("proven to be under the checkpoint");
    case LinkKind::Checkpoint:
        return tr("signed by the log's key");
    default:
        return tr("signed by the engine, for this run");
    }
}

} // namespace mayfly::viewer
