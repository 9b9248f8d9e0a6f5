#include "ui/BytesView.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPlainTextEdit>

namespace mayfly::ui {
namespace {

/// A line takes longer to lay out the longer it is.
constexpr qsizetype longestShownLine = 1000;
constexpr int64_t bytesPerLine = 16;

QString asHexDump(std::string_view bytes, int64_t offset)
{
    std::string dump;
    for (size_t start = 0; start < bytes.size(); start += bytesPerLine) {
        const std::string_view part = bytes.substr(start, bytesPerLine);
        std::string letters(part);
        std::ranges::replace_if(
            letters, [](char byte) { return byte < ' ' || byte > '~'; }, '.');
        dump += fmt::format("{:08x}  {:48} {}\n", offset + start,
                            QByteArray(part.data(), std::ssize(part)).toHex(' ').toStdString(), letters);
    }
    return QString::fromStdString(dump);
}

qsizetype placeInHexDump(const QString& dump, int64_t byte)
{
    constexpr int64_t addressWidth = 10;
    return byte / bytesPerLine * (dump.indexOf(u'\n') + 1) + addressWidth + byte % bytesPerLine * 3;
}

QString asText(std::string_view bytes, bool expectsCrLf)
{
    QByteArray text(bytes.data(), std::ssize(bytes));
    if (expectsCrLf)
        text.replace("\r\n", "\n");
    QStringList lines;
    for (QString line : shownLines(text.toStdString()).split(u'\n')) {
        while (line.size() > longestShownLine) {
            const qsizetype cut = longestShownLine - (line.at(longestShownLine).isLowSurrogate() ? 1 : 0);
            lines << line.left(cut);
            line.remove(0, cut);
        }
        lines << line;
    }
    return lines.join(u'\n');
}

} // namespace

struct BytesView::Excerpt {
    int64_t offset = 0;
    int64_t totalBytes = 0;
    bool asHex = false;
    QString text;
    /// Where the marked bytes begin and end in `text`.
    std::array<qsizetype, 2> marks{};

    /// Without `hex`, that is chosen for what does not look like text.
    static Result<Excerpt> read(const Source& source, int64_t offset, std::optional<bool> hex, Range marked,
                                bool expectsCrLf)
    {
        // With the bytes before the page that may begin its first character.
        const int64_t first = std::max<int64_t>(offset - 3, 0);
        Excerpt excerpt{offset};
        std::string bytes;
        TRY(source([&](std::string_view chunk) {
            const auto within = [&](int64_t at) {
                return std::clamp<int64_t>(at - excerpt.totalBytes, 0, std::ssize(chunk));
            };
            bytes += chunk.substr(within(first), within(offset + pageBytes) - within(first));
            excerpt.totalBytes += std::ssize(chunk);
            return Status();
        }));
        const std::string_view before = std::string_view(bytes).substr(0, offset - first);
        std::string_view characters =
            std::string_view(bytes).substr(before.size() - incompleteUtf8Tail(before));
        if (offset + pageBytes < excerpt.totalBytes)
            characters.remove_suffix(incompleteUtf8Tail(characters));
        excerpt.asHex = hex.value_or(contains(characters, '\0'));
        excerpt.text =
            excerpt.asHex ? asHexDump(bytes.substr(before.size()), offset) : asText(characters, expectsCrLf);
        const int64_t begins = excerpt.asHex ? offset : first + (characters.data() - bytes.data());
        const auto placeOf = [&](int64_t at) {
            const std::string_view head =
                std::string_view(bytes).substr(begins - first, std::max<int64_t>(at - begins, 0));
            return excerpt.asHex ? placeInHexDump(excerpt.text, std::ssize(head))
                                 : asText(head, expectsCrLf).size();
        };
        if (marked.size > 0)
            excerpt.marks = {placeOf(marked.offset), placeOf(marked.offset + marked.size)};
        return excerpt;
    }
};

BytesView::BytesView(const char* name, const QString& spokenName)
    : m_text(make<QPlainTextEdit>((std::string(name) + "Text").c_str(), spokenName))
    , m_hex(make<QCheckBox>("hex", tr("Show as hex"), tr("Hex")))
{
    setObjectName(QLatin1String(name));
    makeFitForRawText(m_text);

    auto* row = new QHBoxLayout(m_footer);
    row->setContentsMargins(8, 4, 8, 4);
    row->addWidget(m_extent, 1);
    row->addWidget(m_previous);
    row->addWidget(m_next);
    row->addWidget(m_hex);
    m_extent->setMinimumWidth(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_problem);
    column->addWidget(m_text, 1);
    column->addWidget(m_footer);

    connect(m_hex, &QCheckBox::clicked, this, [this](bool on) { load(m_offset, on); });
    connect(m_previous, &QPushButton::clicked, this,
            [this] { load(m_offset - pageBytes, m_hex->isChecked()); });
    connect(m_next, &QPushButton::clicked, this, [this] { load(m_offset + pageBytes, m_hex->isChecked()); });
    clear();
}

void BytesView::present(std::string bytes, Range marked)
{
    start([kept = std::make_shared<std::string>(std::move(bytes))](
              const ChunkSink& sink) { return sink(*kept); },
          marked);
}

void BytesView::present(const BlobReader& reader, const std::string& sha256)
{
    start([reader, sha256](const ChunkSink& sink) { return reader(sha256, sink); }, {});
}

void BytesView::clear(const QString& placeholder)
{
    m_loading.abandon();
    m_text->clear();
    m_text->setPlaceholderText(placeholder);
    m_problem->hide();
    m_footer->hide();
}

void BytesView::start(Source source, Range marked)
{
    clear(tr("Reading…"));
    m_source = std::move(source);
    m_marked = marked;
    load(marked.offset - marked.offset % pageBytes, std::nullopt);
}

void BytesView::load(int64_t offset, std::optional<bool> asHex)
{
    m_loading.start(
        [source = m_source, offset, asHex, marked = m_marked,
         expectsCrLf = m_expectsCrLf](const Task::Link& link) {
            const auto untilStopped = [&](const ChunkSink& sink) {
                return source([&](std::string_view chunk) {
                    return link.stopToken().stop_requested() ? fail("it is no longer wanted") : sink(chunk);
                });
            };
            return Excerpt::read(untilStopped, offset, asHex, marked, expectsCrLf);
        },
        [this](const Result<Excerpt>& excerpt) { display(excerpt); });
}

void BytesView::display(const Result<Excerpt>& excerpt)
{
    if (!excerpt) {
        clear();
        return m_problem->tell(tr("Cannot be shown"), excerpt.error());
    }
    m_offset = excerpt->offset;
    const int64_t pages = (excerpt->totalBytes + pageBytes - 1) / pageBytes;
    const int64_t page = m_offset / pageBytes + 1;
    const QString size = shownSize(excerpt->totalBytes);
    m_extent->setText(pages > 1 ? tr("%1, page %2 of %3").arg(size).arg(page).arg(pages) : size);
    m_previous->setVisible(pages > 1);
    m_previous->setEnabled(page > 1);
    m_next->setVisible(pages > 1);
    m_next->setEnabled(page < pages);
    m_hex->setChecked(excerpt->asHex);
    m_footer->show();
    m_text->setLineWrapMode(excerpt->asHex ? QPlainTextEdit::NoWrap : QPlainTextEdit::WidgetWidth);
    m_text->setPlaceholderText(tr("Empty."));
    m_text->setPlainText(excerpt->text);
    QTextCursor marked(m_text->document());
    marked.setPosition(static_cast<int>(std::min(excerpt->marks[1], excerpt->text.size())));
    marked.setPosition(static_cast<int>(std::min(excerpt->marks[0], excerpt->text.size())),
                       QTextCursor::KeepAnchor);
    m_text->setTextCursor(marked);
}

} // namespace mayfly::ui
