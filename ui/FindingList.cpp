#include "ui/FindingList.h"

#include "base/Text.h"
#include "records/Summary.h"
#include "ui/BehaviourWords.h"
#include "ui/Controls.h"

#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextCursor>
#include <QTextDocument>

namespace mayfly::ui {

class FindingModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] const std::vector<Finding>& findings() const { return m_findings; }

    void replace(std::vector<Finding> findings)
    {
        beginResetModel();
        m_findings = std::move(findings);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_findings.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid() || role != Qt::DisplayRole)
            return {};
        const Finding& finding = m_findings.at(index.row());
        return FindingList::tr("%1: %2").arg(labelOf(finding.severity).word, worded(finding.summary));
    }

private:
    std::vector<Finding> m_findings;
};

namespace {

/// The severity and the headline in bold, and below them the rest and the technique.
class FindingCard : public QStyledItemDelegate {
public:
    FindingCard(QListView* view, const FindingModel& model)
        : QStyledItemDelegate(view)
        , m_view(*view)
        , m_model(model)
    {
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int width = m_view.viewport()->width();
        QTextDocument words;
        compose(words, m_model.findings().at(index.row()), option, width);
        return {width, static_cast<int>(words.size().height()) + 2 * margin};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Finding& finding = m_model.findings().at(index.row());
        const QVariant wash = washFor(finding.severity);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        const int line = option.fontMetrics.height();
        QTextDocument words;
        compose(words, finding, option, option.rect.width());

        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(wash.isValid() ? wash.value<QColor>() : theme::colour(Colour::Window));
        painter->setPen(isChosen   ? QPen(theme::colour(Colour::Accent), 2)
                        : hasFocus ? QPen(theme::colour(Colour::Muted), 1, Qt::DotLine)
                                   : QPen(Qt::NoPen));
        painter->drawRoundedRect(option.rect.adjusted(1, 2, -1, -2), 5, 5);
        painter->translate(option.rect.topLeft() + QPoint(margin, margin));
        labelOf(finding.severity).shape().paint(painter, {0, 0, line, line});
        painter->translate(line + margin, 0);
        words.drawContents(painter);
        painter->restore();
    }

private:
    static constexpr int margin = 8;

    /// Text is inserted, and never parsed as markup.
    static void compose(QTextDocument& words, const Finding& finding, const QStyleOptionViewItem& option,
                        int width)
    {
        words.setDefaultFont(option.font);
        words.setDocumentMargin(0);
        words.setTextWidth(width - option.fontMetrics.height() - 3 * margin);
        const auto write = [&](const QString& text, Colour colour, QFont::Weight weight) {
            QTextCharFormat format;
            format.setForeground(theme::colour(colour));
            format.setFontWeight(weight);
            QTextCursor end(&words);
            end.movePosition(QTextCursor::End);
            end.insertText(text, format);
            QTextBlockFormat spaced;
            spaced.setTopMargin(end.blockNumber() == 0 ? 0 : 3);
            end.setBlockFormat(spaced);
        };
        const Label severity = labelOf(finding.severity);
        const auto inOurWords = [](const std::string& text) {
            return shownLines(worded(text).toStdString());
        };
        const QString summary = inOurWords(finding.summary);
        const QString headline =
            summary.contains(". ") ? summary.section(". ", 0, 0) + u'.' : inOurWords(headlineOf(finding));
        write(severity.word + "  ", severity.colour, QFont::Bold);
        write(headline, Colour::Text, QFont::Bold);
        const QString rest = summary.mid(headline.size()).trimmed();
        if (!rest.isEmpty())
            write(u'\n' + rest, Colour::Text, QFont::Normal);
        if (finding.technique)
            write(QLatin1String(finding.technique->starts_with("AML.") ? "\nATLAS " : "\nATT&CK ") +
                      shown(*finding.technique),
                  Colour::Muted, QFont::Normal);
    }

    const QListView& m_view;
    const FindingModel& m_model;
};

} // namespace

FindingList::FindingList()
    : m_model(new FindingModel(this))
{
    setObjectName("findings");
    setAccessibleName(tr("Findings"));
    setModel(m_model);
    setItemDelegate(new FindingCard(this, *m_model));
    setFrameShape(NoFrame);
    setWordWrap(true); // or a change of width alone would leave the cards their old heights
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FindingList::present(std::vector<Finding> findings)
{
    auto kept = findings.end();
    const Finding* before = chosen();
    if (before) {
        kept = std::ranges::find_if(
            findings, [&](const Finding& finding) { return headlineOf(finding) == headlineOf(*before); });
        kept = kept != findings.end() ? kept : std::ranges::find(findings, before->kind, &Finding::kind);
    }
    const int row = kept == findings.end() ? -1 : static_cast<int>(kept - findings.begin());
    const bool hadChoice = before != nullptr;
    m_presenting = true;
    m_model->replace(std::move(findings));
    setCurrentIndex(m_model->index(row));
    m_presenting = false;
    if (hadChoice)
        emit choiceChanged();
}

const Finding* FindingList::chosen() const
{
    const QModelIndexList rows = selectedIndexes();
    return rows.isEmpty() ? nullptr : &m_model->findings().at(rows.first().row());
}

void FindingList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QListView::selectionChanged(selected, deselected);
    if (!m_presenting)
        emit choiceChanged();
}

} // namespace mayfly::ui
