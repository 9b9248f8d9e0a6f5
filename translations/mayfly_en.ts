<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en">
<context>
    <name>mayfly::StatusLine</name>
    <message numerus="yes">
        <source>%n spare(s) ready  ·  %1 running, %2 queued</source>
        <translation>
            <numerusform>%n spare ready  ·  %1 running, %2 queued</numerusform>
            <numerusform>%n spares ready  ·  %1 running, %2 queued</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Log checkpoint verified, %Ln entries</source>
        <translation>
            <numerusform>Log checkpoint verified, %Ln entry</numerusform>
            <numerusform>Log checkpoint verified, %Ln entries</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::editor::DraftEditor</name>
    <message numerus="yes">
        <source>A draft with %n problem(s)</source>
        <translation>
            <numerusform>A draft with a problem</numerusform>
            <numerusform>A draft with %n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::editor::ImageList</name>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::EngineControls</name>
    <message numerus="yes">
        <source>The cleanup of %n sandbox(es) is not proven. New runs are refused.</source>
        <translation>
            <numerusform>The cleanup of one sandbox is not proven. New runs are refused.</numerusform>
            <numerusform>The cleanup of %n sandboxes is not proven. New runs are refused.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::HostPanel</name>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n run</numerusform>
            <numerusform>%n runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::ui::NetworkView</name>
    <message numerus="yes">
        <source>Past the policy&apos;s limit, %Ln more attempt(s) were denied and only counted.</source>
        <translation>
            <numerusform>Past the policy&apos;s limit, %Ln more attempt was denied and only counted.</numerusform>
            <numerusform>Past the policy&apos;s limit, %Ln more attempts were denied and only counted.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::ui::OutputPane</name>
    <message numerus="yes">
        <source>%Ln earlier line(s) are not shown or searched. The saved output has them all.</source>
        <translation>
            <numerusform>%Ln earlier line is not shown or searched. The saved output has it.</numerusform>
            <numerusform>%Ln earlier lines are not shown or searched. The saved output has them all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::ui::RunPage</name>
    <message numerus="yes">
        <source>%n run(s) are still live, and will be stopped.</source>
        <translation>
            <numerusform>A run is still live, and will be stopped.</numerusform>
            <numerusform>%n runs are still live, and will be stopped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::BundleDesk</name>
    <message numerus="yes">
        <source>Export %Ln run(s)</source>
        <translation>
            <numerusform>Export this run</numerusform>
            <numerusform>Export %Ln runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::DossierHeading</name>
    <message numerus="yes">
        <source>%1. The chain shows %Ln more.</source>
        <translation>
            <numerusform>%1. The chain shows %Ln more.</numerusform>
            <numerusform>%1. The chain shows %Ln more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::HistogramView</name>
    <message numerus="yes">
        <source>%Ln run(s) in %1 from %2</source>
        <translation>
            <numerusform>%Ln run in %1 from %2</numerusform>
            <numerusform>%Ln runs in %1 from %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::ReportDialog</name>
    <message numerus="yes">
        <source>Report on %Ln Run(s)</source>
        <translation>
            <numerusform>Report on One Run</numerusform>
            <numerusform>Report on %Ln Runs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::RetentionDialog</name>
    <message numerus="yes">
        <source>The output, artifacts and kept files of %Ln run(s) (%1) will be removed now.</source>
        <translation>
            <numerusform>The output, artifacts and kept files of %Ln run (%1) will be removed now.</numerusform>
            <numerusform>The output, artifacts and kept files of %Ln runs (%1) will be removed now.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, of which %2 is on hold for %Ln run(s)</source>
        <translation>
            <numerusform>%1, of which %2 is on hold for %Ln run</numerusform>
            <numerusform>%1, of which %2 is on hold for %Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln run(s) on hold</source>
        <translation>
            <numerusform>Put %Ln run on hold</numerusform>
            <numerusform>Put %Ln runs on hold</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %Ln run(s) off hold</source>
        <translation>
            <numerusform>Take %Ln run off hold</numerusform>
            <numerusform>Take %Ln runs off hold</numerusform>
        </translation>
    </message>
</context>
</TS>
