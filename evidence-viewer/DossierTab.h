#pragma once

#include "dossier/Dossier.h"
#include "evidence/Blobs.h"

#include <QWidget>

namespace mayfly::viewer {

/// Shared, since reading a blob on another thread can outlast the view of it.
using SharedDossier = std::shared_ptr<const Dossier>;

/// One side of a dossier. It is filled only once it is on screen, so that stepping through runs stays quick.
class DossierTab : public QWidget {
    Q_OBJECT

public:
    void setDossier(SharedDossier dossier);

signals:
    void pivotWanted(const std::string& field, const std::string& value);

protected:
    DossierTab();

    virtual void fill(const SharedDossier& dossier) = 0;
    void share(std::initializer_list<std::pair<QWidget*, int>> parts);
    void fillAgainWhenShown() { m_filled = false; }
    void showEvent(QShowEvent*) override;

private:
    SharedDossier m_dossier;
    bool m_filled = false;
};

/// Refuses bytes that do not match their digest.
BlobReader checkedReader(SharedDossier dossier);

/// Gives the bytes of a broken link too. The caller must mark them as unverified.
BlobReader readerFor(SharedDossier dossier, const ChainLink& link);

} // namespace mayfly::viewer
