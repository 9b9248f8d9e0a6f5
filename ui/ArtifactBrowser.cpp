#include "ui/ArtifactBrowser.h"

#include "api/Delivery.h"
#include "ui/FileChoice.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QRegularExpression>
#include <QSplitter>
#include <QTreeView>

namespace mayfly::ui {
namespace {

/// Unlike with a Job of the caller's, one save does not drop the news of another.
void deliverInBackground(Banner* news, const Path& place, std::function<Result<DeliveryReport>()> deliver)
{
    news->tell(Tone::Caution, ArtifactBrowser::tr("Saving…"), shown(place.native()));
    auto* owner = new QObject(news);
    auto job = std::make_shared<Job>();
    QObject::connect(owner, &QObject::destroyed, [job] { job->abandon(); });
    job->start(std::move(deliver), [news, owner, place](const Result<DeliveryReport>& report) {
        owner->deleteLater();
        if (!report)
            news->tell(ArtifactBrowser::tr("Not saved"), report.error());
        else if (!report->failed.empty())
            news->tell(ArtifactBrowser::tr("Not saved"), Error{joinFirst(report->failed, 3)});
        else if (!report->renamed.empty())
            news->tell(Tone::Caution, ArtifactBrowser::tr("Saved"), worded(joinFirst(report->renamed, 3)));
        else
            news->tell(Tone::Good, ArtifactBrowser::tr("Saved"), shown(place.native()));
    });
}

} // namespace

/// The files, and after them those that were refused.
class ArtifactList : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void replace(std::vector<FileDigest> files, std::vector<RejectedArtifact> refused)
    {
        beginResetModel();
        m_files = std::move(files);
        m_refused = std::move(refused);
        endResetModel();
    }

    [[nodiscard]] const std::vector<FileDigest>& files() const { return m_files; }
    [[nodiscard]] const FileDigest* fileAt(int row) const
    {
        return row >= 0 && row < std::ssize(m_files) ? &m_files[row] : nullptr;
    }
    [[nodiscard]] const RejectedArtifact& refusalAt(int row) const
    {
        return m_refused.at(row - m_files.size());
    }

    [[nodiscard]] int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : 2;
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_files.size() + m_refused.size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override
    {
        const FileDigest* file = fileAt(index.row());
        const QString name = shown(file ? file->path : refusalAt(index.row()).path);
        if (role == Qt::DisplayRole && index.column() == 0)
            return name;
        if (role == Qt::DisplayRole)
            return file ? shownSize(file->size) : ArtifactBrowser::tr("refused");
        if (role == Qt::DecorationRole && index.column() == 0)
            return file ? theme::icon("record", Colour::Muted) : theme::icon(Tone::Caution);
        return role == Qt::ToolTipRole ? plainToolTip(name) : QVariant();
    }

private:
    std::vector<FileDigest> m_files;
    std::vector<RejectedArtifact> m_refused;
};

ArtifactBrowser::ArtifactBrowser(const char* name, const QString& spokenName)
    : m_list(new ArtifactList(this))
    , m_view(make<QTreeView>("artifactList", spokenName))
    , m_preview(new BytesView("preview", tr("Content of the chosen file")))
{
    setObjectName(QLatin1String(name));
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(makeListPane());
    halves->addWidget(m_preview);
    halves->setSizes({1000, 2000});
    m_content = halves;
    m_nothing->setAlignment(Qt::AlignCenter);
    m_nothing->setWordWrap(true);
    m_news->makeDismissible();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->addWidget(m_news);
    column->addWidget(m_content, 1);
    column->addWidget(m_nothing, 1);

    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ArtifactBrowser::preview);
    connect(save, &QAction::triggered, this, &ArtifactBrowser::saveCurrent);
    connect(saveAll, &QAction::triggered, this, [this] {
        chooseFolder(this, tr("Save All into a Folder"),
                     [this](const Path& folder) { saveEverything(folder); });
    });
    clear({});
}

QWidget* ArtifactBrowser::makeListPane()
{
    m_view->setModel(m_list);
    m_view->setHeaderHidden(true);
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_view->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    save->setIconText(tr("Save…"));
    saveAll->setIconText(tr("Save All…"));

    auto* pane = new QWidget;
    auto* grid = new QGridLayout(pane);
    grid->setContentsMargins(4, 4, 0, 4);
    grid->addWidget(m_view, 0, 0, 1, 3);
    grid->addWidget(buttonFor(save), 1, 0);
    grid->addWidget(buttonFor(saveAll), 1, 1);
    grid->setColumnStretch(2, 1);
    return pane;
}

void ArtifactBrowser::present(std::vector<FileDigest> files, std::vector<RejectedArtifact> refused,
                              BlobReader reader)
{
    clear(tr("No files. A tool's artifacts are what it leaves in /workspace/output."));
    if (files.empty() && refused.empty())
        return;
    m_reader = std::move(reader);
    saveAll->setEnabled(!files.empty());
    m_list->replace(std::move(files), std::move(refused));
    m_nothing->hide();
    m_content->show();
    m_view->setCurrentIndex(m_list->index(0, 0));
}

void ArtifactBrowser::clear(const QString& explanation)
{
    m_list->replace({}, {});
    m_preview->clear();
    m_news->hide();
    m_content->hide();
    m_nothing->setText(explanation);
    m_nothing->show();
    save->setEnabled(false);
    saveAll->setEnabled(false);
}

void ArtifactBrowser::preview()
{
    const int row = m_view->currentIndex().row();
    const FileDigest* file = m_list->fileAt(row);
    save->setEnabled(file != nullptr);
    if (file)
        m_preview->present(m_reader, file->sha256);
    else
        m_preview->clear(row < 0 ? QString() : tr("Refused: %1").arg(worded(m_list->refusalAt(row).reason)));
}

void ArtifactBrowser::saveCurrent()
{
    if (const FileDigest* file = m_list->fileAt(m_view->currentIndex().row()))
        saveBlob(m_news, m_reader, *file);
}

void ArtifactBrowser::saveEverything(const Path& folder)
{
    deliverInBackground(m_news, folder, [reader = m_reader, files = m_list->files(), folder] {
        return deliverFiles(reader, files, folder, IfPresent::KeepBoth);
    });
}

void saveBlob(Banner* news, const BlobReader& reader, const FileDigest& blob)
{
    // A tool chose the name. The dialog would take markup in it for markup, and a dot file may be run by a
    // shell.
    static const QRegularExpression unsafe(R"(^[.~$]|[<>&"\\])");
    const QString name = shown(Path(blob.path).filename().native()).replace(unsafe, "_");
    chooseNewFile(news->parentWidget(), ArtifactBrowser::tr("Save a Copy"), name, [=](const Path& chosen) {
        deliverInBackground(news, chosen, [=] {
            return deliverFiles(reader, {{chosen.filename(), blob.size, blob.sha256}}, chosen.parent_path(),
                                IfPresent::Replace);
        });
    });
}

} // namespace mayfly::ui
