<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ChatExport</name>
    <message numerus="yes">
        <source>The script leaves out %n cell(s) that failed, which would make it differ from the chat.</source>
        <translation>
            <numerusform>The script leaves out %n cell that failed, since it differs from the chat with it.</numerusform>
            <numerusform>The script leaves out %n cells that failed, which would make it differ from the chat.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message numerus="yes">
        <source>The zip will hold %Ln file(s) that you attached, or that the code used or made:</source>
        <translation>
            <numerusform>The zip will hold %Ln file that you attached, or that the code used or made:</numerusform>
            <numerusform>The zip will hold %Ln files that you attached, or that the code used or made:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileBundles</name>
    <message numerus="yes">
        <source>%n file(s) could not be saved in %1. %2</source>
        <translation>
            <numerusform>%n file could not be saved in %1. %2</numerusform>
            <numerusform>%n files could not be saved in %1. %2</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProfileFlag</name>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>%Ln page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln heading(s)</source>
        <translation>
            <numerusform>%Ln heading</numerusform>
            <numerusform>%Ln headings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReplayDialog</name>
    <message numerus="yes">
        <source>The first time took %n second(s).</source>
        <translation>
            <numerusform>The first time took %n second.</numerusform>
            <numerusform>The first time took %n seconds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first time took %Ln minute(s).</source>
        <translation>
            <numerusform>The first time took %Ln minute.</numerusform>
            <numerusform>The first time took %Ln minutes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) will run again.</source>
        <translation>
            <numerusform>%Ln cell will run again.</numerusform>
            <numerusform>%Ln cells will run again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n formula(s) could not be typeset, and appear as LaTeX.</source>
        <translation>
            <numerusform>%n formula could not be typeset, and appears as LaTeX.</numerusform>
            <numerusform>%n formulas could not be typeset, and appear as LaTeX.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Snapshotter</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::AttachmentChip</name>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln file</numerusform>
            <numerusform>%Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sheet(s)</source>
        <translation>
            <numerusform>%n sheet</numerusform>
            <numerusform>%n sheets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::Card</name>
    <message numerus="yes">
        <source>%1 · %n line(s)</source>
        <translation>
            <numerusform>%1 · %n line</numerusform>
            <numerusform>%1 · %n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::CardResult</name>
    <message numerus="yes">
        <source>Show %n tool call(s)</source>
        <translation>
            <numerusform>Show %n tool call</numerusform>
            <numerusform>Show %n tool calls</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::CatalogTree</name>
    <message numerus="yes">
        <source>%Ln table(s)</source>
        <translation>
            <numerusform>%Ln table</numerusform>
            <numerusform>%Ln tables</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ChangesView</name>
    <message numerus="yes">
        <source>%n unchanged line(s)</source>
        <translation>
            <numerusform>%n unchanged line</numerusform>
            <numerusform>%n unchanged lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ChatHeader</name>
    <message numerus="yes">
        <source>%n host(s) allowed</source>
        <translation>
            <numerusform>%n host allowed</numerusform>
            <numerusform>%n hosts allowed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::DataGrid</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln column(s)</source>
        <translation>
            <numerusform>%Ln column</numerusform>
            <numerusform>%Ln columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) of totals or notes left out</source>
        <translation>
            <numerusform>%Ln row of totals or notes left out</numerusform>
            <numerusform>%Ln rows of totals or notes left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln formula(s) not calculated</source>
        <translation>
            <numerusform>%Ln formula not calculated</numerusform>
            <numerusform>%Ln formulas not calculated</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln cell(s)</source>
        <translation>
            <numerusform>Copied %Ln cell</numerusform>
            <numerusform>Copied %Ln cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::DataView</name>
    <message numerus="yes">
        <source>A sample of %n row(s)</source>
        <translation>
            <numerusform>A sample of %n row</numerusform>
            <numerusform>A sample of %n rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::EditorPane</name>
    <message numerus="yes">
        <source>%n cell(s) waiting to run</source>
        <translation>
            <numerusform>%n cell waiting to run</numerusform>
            <numerusform>%n cells waiting to run</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::FilesView</name>
    <message numerus="yes">
        <source>Both leave out %n file(s) with no kept version</source>
        <translation>
            <numerusform>Both leave out %n file with no kept version</numerusform>
            <numerusform>Both leave out %n files with no kept version</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::FindBar</name>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::HistoryFile</name>
    <message numerus="yes">
        <source>The history was repaired, and has %n chat(s). The damaged files are kept in %1.</source>
        <translation>
            <numerusform>The history was repaired, and has %n chat. The damaged files are kept in %1.</numerusform>
            <numerusform>The history was repaired, and has %n chats. The damaged files are kept in %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::InstructionsBanner</name>
    <message numerus="yes">
        <source>This folder has %n file(s) of instructions that you have not approved.</source>
        <translation>
            <numerusform>This folder has %n file of instructions that you have not approved.</numerusform>
            <numerusform>This folder has %n files of instructions that you have not approved.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::InstructionsDialog</name>
    <message numerus="yes">
        <source>%1 · %n line(s)</source>
        <translation>
            <numerusform>%1 · %n line</numerusform>
            <numerusform>%1 · %n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ModelMenu</name>
    <message numerus="yes">
        <source>%n more in the settings</source>
        <translation>
            <numerusform>%n more in the settings</numerusform>
            <numerusform>%n more in the settings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::MovedFigures</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::OutputItems</name>
    <message numerus="yes">
        <source>… %n more output(s)</source>
        <translation>
            <numerusform>… %n more output</numerusform>
            <numerusform>… %n more outputs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… %Ln more line(s)</source>
        <translation>
            <numerusform>… %Ln more line</numerusform>
            <numerusform>… %Ln more lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ProvenExport</name>
    <message numerus="yes">
        <source>The script cannot run %n cell(s) that did not finish or are in another language.</source>
        <translation>
            <numerusform>The script cannot run %n cell that did not finish or is in another language.</numerusform>
            <numerusform>The script cannot run %n cells that did not finish or are in another language.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ReportForm</name>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>And %Ln more.</numerusform>
            <numerusform>And %Ln more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::RestoreDialog</name>
    <message numerus="yes">
        <source>This runs %n cell(s) again, which took %L1 s in all: %2.</source>
        <translation>
            <numerusform>This runs %n cell again, which took %L1 s: %2.</numerusform>
            <numerusform>This runs %n cells again, which took %L1 s in all: %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::RunComparison</name>
    <message numerus="yes">
        <source>%n more file(s) that contain a timestamp were not compared.</source>
        <translation>
            <numerusform>%n more file that holds its time of writing was not compared.</numerusform>
            <numerusform>%n more files that contain a timestamp were not compared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No difference was found, but %L1 of %n run(s) could not be compared in full.</source>
        <translation>
            <numerusform>No difference was found, but %L1 of %n run could not be compared in full.</numerusform>
            <numerusform>No difference was found, but %L1 of %n runs could not be compared in full.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay matches: %n run(s) gave the same output and files.</source>
        <translation>
            <numerusform>The replay matches: %n run gave the same output and files.</numerusform>
            <numerusform>The replay matches: %n runs gave the same output and files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The replay differs in %L1 of %n run(s).</source>
        <translation>
            <numerusform>The replay differs in %L1 of %n run.</numerusform>
            <numerusform>The replay differs in %L1 of %n runs.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::Standing</name>
    <message numerus="yes">
        <source>Change %n file(s)</source>
        <translation>
            <numerusform>Change %n file</numerusform>
            <numerusform>Change %n files</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::StoragePage</name>
    <message numerus="yes">
        <source>Chats that are not pinned and have not been used for %n day(s)</source>
        <translation>
            <numerusform>Chats that are not pinned and have not been used for %n day</numerusform>
            <numerusform>Chats that are not pinned and have not been used for %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n chat(s)?</source>
        <translation>
            <numerusform>Delete %n chat?</numerusform>
            <numerusform>Delete %n chats?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::TeamRules</name>
    <message numerus="yes">
        <source>Stopped at the team&apos;s limit of %n round(s).</source>
        <translation>
            <numerusform>Stopped at the team&apos;s limit of %n round.</numerusform>
            <numerusform>Stopped at the team&apos;s limit of %n rounds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::ToolsPage</name>
    <message numerus="yes">
        <source>%n tool(s)</source>
        <translation>
            <numerusform>%n tool</numerusform>
            <numerusform>%n tools</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::Turn</name>
    <message numerus="yes">
        <source>Stopped at the limit of %n model request(s) for one message.</source>
        <translation>
            <numerusform>Stopped at the limit of %n model request for one message.</numerusform>
            <numerusform>Stopped at the limit of %n model requests for one message.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>retort::VariablesReturn</name>
    <message numerus="yes">
        <source>Variables were rebuilt by running %n cell(s) again.</source>
        <translation>
            <numerusform>Variables were rebuilt by running %n cell again.</numerusform>
            <numerusform>Variables were rebuilt by running %n cells again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The variables are back, after running %n cell(s) again: %1.</source>
        <translation>
            <numerusform>The variables are back, after running %n cell again: %1.</numerusform>
            <numerusform>The variables are back, after running %n cells again: %1.</numerusform>
        </translation>
    </message>
</context>
</TS>
