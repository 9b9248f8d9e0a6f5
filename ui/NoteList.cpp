#include "ui/NoteList.h"

#include "policy/Description.h"
#include "ui/Controls.h"
#include "ui/Theme.h"

#include <QBoxLayout>

namespace mayfly::ui {
namespace {

using Mark = Note::Mark;

QIcon shapeOf(Mark mark)
{
    switch (mark) {
    case Mark::Can:
        return theme::icon("allowed", Colour::Accent);
    case Mark::Cannot:
        return theme::icon("barred", Colour::Muted);
    case Mark::Problem:
        return theme::icon(Tone::Danger);
    case Mark::Warning:
        return theme::icon(Tone::Caution);
    case Mark::Looser:
        return theme::icon("looser", Colour::Caution);
    case Mark::Stricter:
        return theme::icon("stricter", Colour::Good);
    case Mark::Changed:
        return theme::icon("changed", Colour::Muted);
    default:
        return {};
    }
}

QLabel* noteLabel(const QString& text, Emphasis emphasis)
{
    return paragraph("note", breakable(text), emphasis);
}

QWidget* widgetFor(const Note& note, bool first)
{
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    words->addWidget(noteLabel(note.text, note.mark == Mark::Heading ? Emphasis::Strong : Emphasis::Normal));
    if (!note.detail.isEmpty())
        words->addWidget(noteLabel(note.detail, Emphasis::Muted));
    auto* widget = new QWidget;
    auto* row = new QHBoxLayout(widget);
    row->setContentsMargins(0, note.mark == Mark::Heading && !first ? 10 : 0, 0, 0);
    row->setSpacing(8);
    if (const QIcon shape = shapeOf(note.mark); !shape.isNull()) {
        auto* glyph = new Glyph(widget->fontMetrics().height());
        glyph->setIcon(shape);
        row->addWidget(glyph, 0, Qt::AlignTop);
    }
    row->addLayout(words, 1);
    return widget;
}

Notes underHeading(const QString& heading, Mark mark, const std::vector<std::string>& lines)
{
    Notes notes{{Mark::Heading, heading}};
    for (const std::string& line : lines)
        notes << Note{mark, worded(line)};
    return notes;
}

} // namespace

NoteList::NoteList(const char* name)
{
    setObjectName(QLatin1String(name));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->setAlignment(Qt::AlignTop);
}

void NoteList::setNotes(const Notes& notes)
{
    // Most of a list stays the same from one keystroke to the next.
    auto* column = static_cast<QVBoxLayout*>(layout());
    QList<QWidget*> earlier;
    for (int index = 0; index < column->count(); ++index)
        earlier << column->itemAt(index)->widget();
    QStringList lines;
    for (int index = 0; index < notes.size(); ++index) {
        lines << (notes[index].text + " " + notes[index].detail).trimmed();
        if (index >= m_notes.size() || notes[index] != m_notes[index]) {
            delete earlier.value(index);
            column->insertWidget(index, widgetFor(notes[index], index == 0));
        }
    }
    qDeleteAll(earlier.mid(notes.size()));
    m_notes = notes;
    setAccessibleDescription(lines.join(u'\n'));
}

Notes NoteList::ofAbilities(const Policy& policy)
{
    return underHeading(tr("A tool can"), Mark::Can, summarise(policy).can);
}

Notes NoteList::ofRestrictions(const Policy& policy)
{
    return underHeading(tr("A tool cannot"), Mark::Cannot, summarise(policy).cannot);
}

Notes NoteList::ofRemarks(Mark mark, const std::vector<PolicyRemark>& remarks)
{
    Notes notes;
    for (const PolicyRemark& remark : remarks)
        notes << Note{mark, worded(remark.message), worded(remark.suggestion)};
    if (!notes.isEmpty())
        notes.prepend({Mark::Heading, mark == Mark::Problem ? tr("Problems") : tr("Warnings")});
    return notes;
}

Notes NoteList::ofComparison(const Policy& before, const Policy& after)
{
    const std::vector<PolicyChange> changes = compare(before, after);
    Notes notes{{Mark::Heading,
                 tr("Compared with %1, version %2: %3")
                     .arg(shown(before.name), QString::number(before.version), worded(tallyOf(changes)))}};
    for (const PolicyChange& change : changes) {
        const QString words = tr("%1: %2").arg(worded(change.label), worded(change.words));
        if (change.effect == Effect::Looser)
            notes << Note{Mark::Looser, tr("Looser. %1").arg(words),
                          change.loosening ? worded(inWords(*change.loosening)) : tr("No reason given")};
        else if (change.effect == Effect::Stricter)
            notes << Note{Mark::Stricter, tr("Stricter. %1").arg(words)};
        else
            notes << Note{Mark::Changed, tr("Changed. %1").arg(words)};
    }
    return notes;
}

} // namespace mayfly::ui
