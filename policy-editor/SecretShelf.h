#pragma once

#include "policy/Policy.h"
#include "secrets/SecretStore.h"
#include "ui/Banner.h"
#include "ui/Job.h"

#include <set>

class QVBoxLayout;

namespace mayfly::editor {

/// The names of the home's secrets, and of those that a draft grants and the home lacks. No value is read.
class SecretShelf : public QWidget {
    Q_OBJECT

public:
    explicit SecretShelf(const Home& home);

    void setGrants(const std::vector<SecretGrant>& grants);

    QAction* const store = ui::makeAction(this, "storeSecret", tr("Store a Se&cret…"));

protected:
    void showEvent(QShowEvent*) override { reload(); }

private:
    void reload();
    void present();
    /// Without `stored`, for a secret that is only granted.
    QWidget* rowFor(const std::string& name, const StoredSecret* stored);
    void askToStore(const std::string& name);
    void askToRemove(const std::string& name);

    SecretStore m_secrets;
    std::vector<StoredSecret> m_stored;
    std::set<std::string> m_granted;
    QVBoxLayout* m_rows;
    ui::Banner* m_problem = new ui::Banner("secretsProblem");
    ui::Job m_reading;
    ui::Job m_removal;
};

} // namespace mayfly::editor
