#pragma once

#include "records/RunResult.h"
#include "ui/BytesView.h"

class QTreeView;

namespace mayfly::ui {

class ArtifactList;

/// Files from the evidence, to look at safely and to save. A saved file is never executable.
class ArtifactBrowser : public QWidget {
    Q_OBJECT

public:
    ArtifactBrowser(const char* name, const QString& spokenName);

    void present(std::vector<FileDigest> files, std::vector<RejectedArtifact> refused, BlobReader reader);
    /// Says why there is nothing to show.
    void clear(const QString& explanation);

    QAction* const save = makeAction(this, "saveArtifact", tr("Save &Artifact…"));
    QAction* const saveAll = makeAction(this, "saveAllArtifacts", tr("Save A&ll Artifacts…"));

private:
    QWidget* makeListPane();
    void preview();
    void saveCurrent();
    void saveEverything(const Path& folder);

    BlobReader m_reader;
    ArtifactList* m_list;
    QTreeView* m_view;
    BytesView* m_preview;
    QWidget* m_content;
    QLabel* m_nothing = plainLabel("noArtifacts", {}, Emphasis::Muted);
    Banner* m_news = new Banner("artifactNews");
};

/// Asks where, copies the blob there off the GUI thread, and says in `news` how that went. A failure leaves
/// no part of a file, and an earlier file whole.
void saveBlob(Banner* news, const BlobReader& reader, const FileDigest& blob);

} // namespace mayfly::ui
