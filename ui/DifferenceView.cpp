#include "ui/DifferenceView.h"

#include "base/Text.h"
#include "ui/Tables.h"

#include <QBoxLayout>
#include <QCoreApplication>

#include <map>

namespace mayfly::ui {

class DeedModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(DeedModel)

public:
    enum Column { Change, Kind, Subject, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void replace(std::vector<behaviour::Deed> added, std::vector<behaviour::Deed> removed)
    {
        beginResetModel();
        m_added = std::move(added);
        m_removed = std::move(removed);
        endResetModel();
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_added.size() + m_removed.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& cell, int role) const override
    {
        if (!cell.isValid())
            return {};
        const bool isNew = cell.row() < std::ssize(m_added);
        const behaviour::Deed& deed = isNew ? m_added[cell.row()] : m_removed.at(cell.row() - m_added.size());
        const Label change = isNew ? Label{tr("New"), "compose", Colour::Accent} : Label{tr("Gone"), "minus"};
        const Label label = cell.column() == Change ? change : kindOf(deed);
        if (role == Qt::DisplayRole)
            return cell.column() == Subject ? subjectOf(deed) : label.word;
        if (role == Qt::ToolTipRole && cell.column() == Subject)
            return plainToolTip(breakable(subjectOf(deed)));
        if (role == Qt::DecorationRole && cell.column() != Subject)
            return label.shape();
        if (role == Qt::ForegroundRole && !isNew)
            return theme::colour(Colour::Muted);
        return role == Qt::BackgroundRole && isNew ? washFor(deed.severity) : QVariant();
    }

private:
    static QString subjectOf(const behaviour::Deed& deed)
    {
        return deed.kind == behaviour::DeedKind::Finding ? worded(deed.subject) : shown(deed.subject);
    }

    static Label kindOf(const behaviour::Deed& deed)
    {
        using enum behaviour::DeedKind;
        static const std::map<behaviour::DeedKind, Act> acts{
            {Program, Act::Execute}, {Host, Act::Connect},    {LookUp, Act::LookUp}, {Write, Act::Write},
            {Delete, Act::Delete},   {Refused, Act::Refused}, {Read, Act::Read}};
        if (deed.severity)
            return labelOf(*deed.severity);
        return deed.kind == Request ? Label{tr("Requested"), "handover", Colour::Accent}
                                    : labelOf(acts.at(deed.kind));
    }

    std::vector<behaviour::Deed> m_added;
    std::vector<behaviour::Deed> m_removed;
};

DifferenceView::DifferenceView()
    : m_model(new DeedModel(this))
    , m_table(makeTable("deeds", tr("What only one of the runs did"), m_model, {12, 18}))
{
    setObjectName("difference");
    m_table->setHeaderHidden(true);
    m_table->setFrameShape(QFrame::NoFrame);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(m_gist);
    column->addWidget(m_caveats);
    column->addWidget(m_table, 1);
    column->addWidget(m_nothing, 1);
    m_table->hide();
    m_nothing->tell({{tr("Comparing…"), "pending"}});
}

void DifferenceView::present(Result<behaviour::Difference> difference, const QString& older,
                             const QString& newer)
{
    const bool differs = difference && !(difference->added.empty() && difference->removed.empty());
    m_gist->setVisible(differs);
    m_table->setVisible(differs);
    m_nothing->setVisible(!differs);
    m_caveats->hide();
    if (!difference)
        return m_nothing->tell({{tr("Cannot be compared"), "danger", Colour::Danger},
                                shownAsSentence(difference.error().text())});
    if (!difference->caveats.empty())
        m_caveats->tell(Tone::Caution, difference->complete ? tr("Not like for like") : tr("Incomplete"),
                        worded(join(difference->caveats, " ")));
    const QString sides = tr("The newer run, of %1, against the older, of %2. Things that both did: %3.")
                              .arg(newer, older, locale().toString(qlonglong{difference->shared}));
    m_nothing->tell({{tr("No difference seen"), "info"}, sides});
    m_gist->tell({{tr("%L1 new, %L2 gone").arg(difference->added.size()).arg(difference->removed.size()),
                   "differs", Colour::Caution},
                  sides});
    m_model->replace(std::move(difference->added), std::move(difference->removed));
}

} // namespace mayfly::ui
