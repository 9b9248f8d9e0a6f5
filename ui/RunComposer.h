#pragma once

#include "ui/Hub.h"

#include "ui/RunForm.h"
#include "ui/RunOptions.h"

class QStackedWidget;

namespace mayfly::ui {

class LayerMenu;
class NoteList;
class SnippetEditor;

/// Where the next run is put together: the tool or a snippet, what it is given, and its policy in words.
class RunComposer : public QWidget {
    Q_OBJECT

public:
    /// The buttons end the form's row.
    RunComposer(Hub& hub, const QList<QWidget*>& buttons);

    /// For the page to place, since it stays in view beside the runs.
    [[nodiscard]] RunForm* form() const { return m_form; }
    [[nodiscard]] QList<QList<QAction*>> commands() const;

    /// The first is the tool, and the rest are inputs.
    void choose(const std::vector<Path>& paths);
    void offerSample();

    [[nodiscard]] bool hasTool() const;
    [[nodiscard]] bool isComplete() const;
    /// Needs it to be complete. The tool becomes one of the recent ones.
    Result<RunOrder> takeOrder();

signals:
    void changed();
    /// The user is about to work here.
    void wanted();
    void failed(const QString& whatFailed, const mayfly::Error& error);

private:
    QMenu* makeWaysToChoose();
    QWidget* makeInvitation();
    void connectCommands();
    void listRecentTools();

    void writeSnippet();
    void prepareShell();
    void refresh();
    [[nodiscard]] bool usesSnippet() const;

    Hub& m_hub;
    QAction* const m_chooseFile = makeAction(this, "chooseFile", tr("Choose &File…"), QKeySequence::Open);
    QAction* const m_chooseFolder =
        makeAction(this, "chooseFolder", tr("Choose F&older…"), {QKeySequence(tr("Ctrl+Shift+O"))});
    QAction* const m_writeSnippet =
        makeAction(this, "writeSnippet", tr("&Write a Snippet"), QKeySequence::New);
    QAction* const m_trySample = makeAction(this, "trySample", tr("Try a Sam&ple"));
    QAction* const m_prepareShell = makeAction(this, "prepareShell", tr("S&hell in a Terminal"));
    QAction* const m_openPolicy = makeAction(this, "openPolicy", tr("Open the Po&licy"));
    QMenu* m_recent;
    LayerMenu* m_layers;
    QMenu* m_waysToChoose;
    RunForm* m_form;
    QStackedWidget* m_source;
    SnippetEditor* m_snippet;
    RunOptions* m_options = new RunOptions;
    QMenu* m_inputs;
    NoteList* m_policyInWords;
    bool m_hasRun = false;
};

} // namespace mayfly::ui
