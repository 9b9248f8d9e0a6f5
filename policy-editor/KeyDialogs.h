#pragma once

#include "setup/KeySurvey.h"
#include "setup/Succession.h"
#include "ui/Theme.h"

#include <QObject>

namespace mayfly::ui {
class FormDialog;
}

namespace mayfly::editor {

/// The steps that change a home's keys, each as one form.
class KeyDialogs : public QObject {
    Q_OBJECT

public:
    KeyDialogs(QWidget* parent, Home home);

    /// `own` is the home's key as it is now.
    void protect(const KeySummary& own);
    void create(const KeySummary& own);
    void adopt(const Path& file, const std::string& pem, const KeySummary& own);
    void rotate(const KeySummary& own, bool offerRevoked);
    void trust(const Path& file, const KeySummary& own);

signals:
    void done(mayfly::ui::Tone tone, const QString& heading, const QString& explanation);

private:
    /// Each of these adds fields, and gives the way to read them once the form is submitted.
    std::function<Unlock()> askForOwnKey(ui::FormDialog* dialog, const KeySummary& own) const;
    static std::function<Result<Passphrase>()> askForNewPassphrase(ui::FormDialog* dialog, bool optional);

    void announce(const Renewal& renewal);

    QWidget* m_parent;
    Home m_home;
};

} // namespace mayfly::editor
