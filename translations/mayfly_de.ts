<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Alert</name>
    <message>
        <source>Cleanup failed</source>
        <translation>Bereinigung gescheitert</translation>
    </message>
    <message>
        <source>See what survived in the Quarantine tab.</source>
        <translation>Was verblieben ist, zeigt der Tab „Quarantäne“.</translation>
    </message>
    <message>
        <source>Sign of an escape attempt</source>
        <translation>Anzeichen eines Ausbruchsversuchs</translation>
    </message>
    <message>
        <source>The guest may have been taken over. Consider the emergency stop, and read the run&apos;s evidence.</source>
        <translation>Der Gast könnte übernommen worden sein. Erwägen Sie das Not-Aus und lesen Sie die Nachweise des Laufs.</translation>
    </message>
    <message>
        <source>A tenant asked for another&apos;s run</source>
        <translation>Zugriff auf Lauf eines anderen Mandanten</translation>
    </message>
    <message>
        <source>Find out which caller uses this tenant.</source>
        <translation>Finden Sie heraus, welcher Aufrufer diesen Mandanten nutzt.</translation>
    </message>
    <message>
        <source>The tool was not run again. The run&apos;s evidence has what is known.</source>
        <translation>Das Tool wurde nicht erneut ausgeführt. Was bekannt ist, steht in den Nachweisen des Laufs.</translation>
    </message>
    <message>
        <source>Runs keep failing to start</source>
        <translation>Läufe starten wiederholt nicht</translation>
    </message>
    <message>
        <source>Run `mayfly doctor`, which checks the host and names the cure.</source>
        <translation>Führen Sie `mayfly doctor` aus; es prüft den Host und nennt die Abhilfe.</translation>
    </message>
    <message>
        <source>Runs keep reaching limits</source>
        <translation>Läufe erreichen wiederholt Limits</translation>
    </message>
    <message>
        <source>Review this tenant&apos;s tools, or its policy&apos;s limits.</source>
        <translation>Prüfen Sie die Tools dieses Mandanten oder die Limits seiner Richtlinie.</translation>
    </message>
    <message>
        <source>Network denied</source>
        <translation>Netzwerk verweigert</translation>
    </message>
    <message>
        <source>Nothing left the VM. Consider why the tool wants a network.</source>
        <translation>Nichts hat die VM verlassen. Klären Sie, wozu das Tool ein Netzwerk will.</translation>
    </message>
    <message>
        <source>The queue is full</source>
        <translation>Die Warteschlange ist voll</translation>
    </message>
    <message>
        <source>Send fewer runs, or raise tenant_queue in engine.json.</source>
        <translation>Senden Sie weniger Läufe oder erhöhen Sie tenant_queue in engine.json.</translation>
    </message>
    <message>
        <source>Evidence cannot be written</source>
        <translation>Nachweise nicht schreibbar</translation>
    </message>
    <message>
        <source>New runs are refused while this lasts. Afterwards, verify the log on the Evidence page.</source>
        <translation>Solange das anhält, werden neue Läufe abgelehnt. Verifizieren Sie danach das Log auf der Seite „Nachweise“.</translation>
    </message>
    <message>
        <source>A run lost its gateway</source>
        <translation>Ein Lauf hat sein Gateway verloren</translation>
    </message>
    <message>
        <source>Nothing passed after that. The run&apos;s Network tab has what came before.</source>
        <translation>Danach kam nichts mehr durch. Was vorher geschah, zeigt der Tab „Netzwerk“ des Laufs.</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>Kritisch</translation>
    </message>
    <message>
        <source>A run lost its sandbox</source>
        <translation>Ein Lauf hat seine Sandbox verloren</translation>
    </message>
</context>
<context>
    <name>DeedModel</name>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>Entfallen</translation>
    </message>
    <message>
        <source>Requested</source>
        <translation>Angefragt</translation>
    </message>
</context>
<context>
    <name>DossierFacts</name>
    <message>
        <source>Ran for</source>
        <translation>Laufzeit</translation>
    </message>
    <message>
        <source>VM</source>
        <translation>VM</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>KVM</source>
        <translation>KVM</translation>
    </message>
    <message>
        <source>Software emulation</source>
        <translation>Software-Emulation</translation>
    </message>
    <message>
        <source>cold boot</source>
        <translation>Kaltstart</translation>
    </message>
    <message>
        <source>a spare, cloned ahead of time</source>
        <translation>vorab geklonte Reserve-VM</translation>
    </message>
    <message>
        <source>cloned from a template</source>
        <translation>aus einer Vorlage geklont</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>A draft of %1</source>
        <translation>Ein Entwurf von %1</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, Version %2</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Said to be signed by</source>
        <translation>Angeblich signiert von</translation>
    </message>
    <message>
        <source>Signed by</source>
        <translation>Signiert von</translation>
    </message>
    <message>
        <source>%1, key %2</source>
        <translation>%1, Schlüssel %2</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>%1, SHA-256 %2</source>
        <translation>%1, SHA-256 %2</translation>
    </message>
    <message>
        <source>Tool and inputs</source>
        <translation>Tool und Eingaben</translation>
    </message>
    <message>
        <source>Files: %L1</source>
        <translation>Dateien: %L1</translation>
    </message>
    <message>
        <source>Could</source>
        <translation>Konnte</translation>
    </message>
    <message>
        <source>Could not</source>
        <translation>Konnte nicht</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>Bereinigung</translation>
    </message>
    <message>
        <source>Not yet: the run is still live</source>
        <translation>Noch nicht: Der Lauf ist noch aktiv</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>%1, by the verifier, in %L2 processes, of which it could not read %L3</source>
        <translation>%1, vom Verifier, in %L2 Prozessen, davon %L3 nicht lesbar</translation>
    </message>
    <message>
        <source>Isolation</source>
        <translation>Isolation</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>In force before the tool started, at %1</source>
        <translation>In Kraft vor dem Start des Tools, am %1</translation>
    </message>
    <message>
        <source>%1 (seen by the host)</source>
        <translation>%1 (vom Host beobachtet)</translation>
    </message>
    <message>
        <source>%1 (on the guest&apos;s word)</source>
        <translation>%1 (laut Gast)</translation>
    </message>
    <message>
        <source>Expired: retention removed the content, and logged that. The digests still verify.</source>
        <translation>Abgelaufen: Die Aufbewahrungsregel hat den Inhalt entfernt und das protokolliert. Die Hashes bleiben verifizierbar.</translation>
    </message>
    <message>
        <source>Left out of this digests-only bundle. The digests still verify.</source>
        <translation>In diesem Bündel weggelassen, das nur Hashes enthält. Die Hashes bleiben verifizierbar.</translation>
    </message>
    <message>
        <source>Pod</source>
        <translation>Pod</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>cannot make %1</source>
        <translation>%1 kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>cannot write it</source>
        <translation>kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>cannot put it in place</source>
        <translation>kann nicht an seinen Platz verschoben werden</translation>
    </message>
    <message>
        <source>%1 was not delivered</source>
        <extracomment>… was not delivered: …</extracomment>
        <translation>%1 wurde nicht ausgeliefert</translation>
    </message>
    <message>
        <source>%1 exists, so the new one is %2</source>
        <translation>%1 existiert bereits, daher heißt die neue Datei %2</translation>
    </message>
    <message>
        <source>Mayfly is not set up</source>
        <extracomment>Mayfly is not set up: … lacks its keys</extracomment>
        <translation>Mayfly ist nicht eingerichtet</translation>
    </message>
    <message>
        <source>%1 lacks its keys</source>
        <extracomment>Mayfly is not set up: … lacks its keys</extracomment>
        <translation>in %1 fehlen die Schlüssel</translation>
    </message>
    <message>
        <source>Run `mayfly init`</source>
        <translation>Führen Sie `mayfly init` aus</translation>
    </message>
    <message>
        <source>cannot reach the engine</source>
        <translation>die Engine ist nicht erreichbar</translation>
    </message>
    <message>
        <source>the running engine is another version of Mayfly</source>
        <translation>die laufende Engine ist eine andere Version von Mayfly</translation>
    </message>
    <message>
        <source>Run `mayfly engine stop`, and try again</source>
        <translation>Führen Sie `mayfly engine stop` aus und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>the engine does not answer</source>
        <translation>die Engine antwortet nicht</translation>
    </message>
    <message>
        <source>the engine (pid %1) is still tearing its runs down</source>
        <translation>die Engine (PID %1) baut ihre Läufe noch ab</translation>
    </message>
    <message>
        <source>an engine is starting or stopping</source>
        <translation>eine Engine startet oder stoppt gerade</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>no answer from the engine</source>
        <translation>keine Antwort von der Engine</translation>
    </message>
    <message>
        <source>cannot make a socket</source>
        <translation>Socket kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>cannot listen for clients</source>
        <translation>Warten auf Clients nicht möglich</translation>
    </message>
    <message>
        <source>cannot reach the engine at %1</source>
        <extracomment>cannot reach the engine at …: …</extracomment>
        <translation>die Engine ist unter %1 nicht erreichbar</translation>
    </message>
    <message>
        <source>cannot identify the other side</source>
        <translation>die Gegenseite lässt sich nicht identifizieren</translation>
    </message>
    <message>
        <source>the other side of the engine&apos;s socket is another user (uid %1)</source>
        <translation>die Gegenseite am Socket der Engine ist ein anderer Benutzer (UID %1)</translation>
    </message>
    <message>
        <source>the request to the engine</source>
        <translation>Anfrage an die Engine</translation>
    </message>
    <message>
        <source>the client sent no request</source>
        <translation>der Client hat keine Anfrage gesendet</translation>
    </message>
    <message>
        <source>by `mayfly cancel`</source>
        <translation>durch `mayfly cancel`</translation>
    </message>
    <message>
        <source>the engine ended before it accepted the run</source>
        <translation>die Engine endete, bevor sie den Lauf annahm</translation>
    </message>
    <message>
        <source>stopped following the run %1, which another request started</source>
        <translation>der Lauf %1, den eine andere Anfrage gestartet hat, wird nicht mehr verfolgt</translation>
    </message>
    <message>
        <source>the engine ended during the run %1</source>
        <translation>die Engine endete während des Laufs %1</translation>
    </message>
    <message>
        <source>cleanup is not proven</source>
        <translation>die Bereinigung ist nicht nachgewiesen</translation>
    </message>
    <message>
        <source>its recovery has not finished</source>
        <translation>ihre Wiederherstellung ist nicht abgeschlossen</translation>
    </message>
    <message>
        <source>there are no layers</source>
        <translation>es gibt keine Layer</translation>
    </message>
    <message>
        <source>%1 is not prepared yet</source>
        <translation>%1 ist noch nicht vorbereitet</translation>
    </message>
    <message>
        <source>Run `mayfly prepare %1`</source>
        <translation>Führen Sie `mayfly prepare %1` aus</translation>
    </message>
    <message>
        <source>%1 is a layer, and a run can have only one</source>
        <translation>%1 ist ein Layer, und ein Lauf kann nur einen haben</translation>
    </message>
    <message>
        <source>Prepare a folder that depends on both packages</source>
        <translation>Bereiten Sie einen Ordner vor, der von beiden Paketen abhängt</translation>
    </message>
    <message>
        <source>cannot %L1</source>
        <translation>Vorgang „%L1“ fehlgeschlagen</translation>
    </message>
    <message>
        <source>cannot make a pipe</source>
        <translation>Pipe kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>cannot make a socket pair</source>
        <translation>Socket-Paar kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>cannot duplicate a descriptor</source>
        <translation>Deskriptor kann nicht dupliziert werden</translation>
    </message>
    <message>
        <source>cannot make a descriptor non-blocking</source>
        <translation>Deskriptor lässt sich nicht auf nicht blockierend umstellen</translation>
    </message>
    <message>
        <source>cannot read</source>
        <translation>Lesen nicht möglich</translation>
    </message>
    <message>
        <source>cannot write</source>
        <translation>Schreiben nicht möglich</translation>
    </message>
    <message>
        <source>cannot find a file&apos;s size</source>
        <translation>Dateigröße nicht ermittelbar</translation>
    </message>
    <message>
        <source>the file ends early</source>
        <translation>die Datei endet vorzeitig</translation>
    </message>
    <message>
        <source>cannot make an event</source>
        <translation>Ereignis kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>cannot open %1</source>
        <translation>%1 kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %L2</source>
        <translation>%1 überschreitet das Limit von %L2</translation>
    </message>
    <message>
        <source>cannot write %1</source>
        <translation>%1 kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>cannot make the folder %1</source>
        <translation>der Ordner %1 kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>save %1</source>
        <translation>%1 speichern</translation>
    </message>
    <message>
        <source>cannot remove %1</source>
        <extracomment>cannot remove …: …</extracomment>
        <translation>%1 kann nicht entfernt werden</translation>
    </message>
    <message>
        <source>cannot list %1</source>
        <translation>%1 kann nicht aufgelistet werden</translation>
    </message>
    <message>
        <source>cannot take a lock</source>
        <translation>Sperre kann nicht gesetzt werden</translation>
    </message>
    <message>
        <source>cannot find a folder for Mayfly&apos;s state</source>
        <translation>kein Ordner für Mayflys Daten gefunden</translation>
    </message>
    <message>
        <source>Set HOME or MAYFLY_HOME</source>
        <translation>Setzen Sie HOME oder MAYFLY_HOME</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice%L2</source>
        <translation>der Schlüssel „%1“ kommt doppelt vor%L2</translation>
    </message>
    <message>
        <source>Keep the one that you mean</source>
        <translation>Behalten Sie den gemeinten</translation>
    </message>
    <message>
        <source>it is not valid JSON</source>
        <extracomment>it is not valid JSON: …</extracomment>
        <translation>kein gültiges JSON</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>in %1</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1</source>
        <translation>tiefer verschachtelt als das Limit von %1</translation>
    </message>
    <message>
        <source>it holds NUL bytes, so it is not JSON in UTF-8</source>
        <translation>enthält NUL-Bytes und ist daher kein JSON in UTF-8</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>eine Zeichenkette</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>eine Liste</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>%1 is not a known key</source>
        <translation>%1 ist kein bekannter Schlüssel</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinten Sie %1?</translation>
    </message>
    <message>
        <source>The keys there are %1</source>
        <translation>Dort gibt es die Schlüssel %1</translation>
    </message>
    <message>
        <source>the document must be %L1, not %2</source>
        <translation>das Dokument muss %L1 sein, nicht %2</translation>
    </message>
    <message>
        <source>%1 must be %L2, not %3</source>
        <translation>%1 muss %L2 sein, nicht %3</translation>
    </message>
    <message>
        <source>cannot make a memory file</source>
        <translation>Speicherdatei kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>cannot size a memory file</source>
        <translation>Größe einer Speicherdatei kann nicht gesetzt werden</translation>
    </message>
    <message>
        <source>cannot seal a memory file&apos;s size</source>
        <translation>Größe einer Speicherdatei kann nicht versiegelt werden</translation>
    </message>
    <message>
        <source>cannot seal a memory file</source>
        <translation>Speicherdatei kann nicht versiegelt werden</translation>
    </message>
    <message>
        <source>cannot make a poller</source>
        <translation>Poller kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>cannot watch a descriptor</source>
        <translation>Deskriptor kann nicht überwacht werden</translation>
    </message>
    <message>
        <source>cannot understand the state of process %1</source>
        <translation>der Zustand von Prozess %1 ist unverständlich</translation>
    </message>
    <message>
        <source>cannot open process %1</source>
        <translation>Prozess %1 kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>cannot start a program</source>
        <translation>Programm kann nicht gestartet werden</translation>
    </message>
    <message>
        <source>cannot start %1</source>
        <translation>%1 kann nicht gestartet werden</translation>
    </message>
    <message>
        <source>%1 did not finish in time</source>
        <translation>%1 wurde nicht rechtzeitig fertig</translation>
    </message>
    <message>
        <source>%1 failed with status %2</source>
        <extracomment>… failed with status …: …</extracomment>
        <translation>%1 ist mit Status %2 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 is not installed</source>
        <translation>%1 ist nicht installiert</translation>
    </message>
    <message>
        <source>Install the package %1</source>
        <translation>Installieren Sie das Paket %1</translation>
    </message>
    <message>
        <source>cannot get random bytes</source>
        <translation>keine Zufallsbytes erhältlich</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 Byte</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 Byte</translation>
    </message>
    <message>
        <source>a decoy %L1</source>
        <translation>einen Köder (%L1)</translation>
    </message>
    <message>
        <source>a decoy %L1 and %2 other decoys</source>
        <translation>einen Köder (%L1) und %2 weitere Köder</translation>
    </message>
    <message>
        <source>two decoy %L1s</source>
        <translation>zwei Köder (%L1)</translation>
    </message>
    <message>
        <source>a decoy %L1 and a decoy %L2</source>
        <translation>zwei Köder (%L1 und %L2)</translation>
    </message>
    <message>
        <source>SSH key</source>
        <translation>SSH-Schlüssel</translation>
    </message>
    <message>
        <source>AWS key</source>
        <translation>AWS-Schlüssel</translation>
    </message>
    <message>
        <source>.env file</source>
        <translation>.env-Datei</translation>
    </message>
    <message>
        <source>GitHub token</source>
        <translation>GitHub-Token</translation>
    </message>
    <message>
        <source>Git password</source>
        <translation>Git-Passwort</translation>
    </message>
    <message>
        <source>npm token</source>
        <translation>npm-Token</translation>
    </message>
    <message>
        <source>Docker login</source>
        <translation>Docker-Login</translation>
    </message>
    <message>
        <source>Kubernetes token</source>
        <translation>Kubernetes-Token</translation>
    </message>
    <message>
        <source>The %L1 run has no trace%L2, so programs and files are not compared</source>
        <translation>Der %L1 Lauf hat keinen Trace%L2, daher werden Programme und Dateien nicht verglichen</translation>
    </message>
    <message>
        <source>The %L1 run&apos;s trace is incomplete%L2, so it may have done more</source>
        <translation>Der %L1 Lauf hat einen unvollständigen Trace%L2, kann also mehr getan haben</translation>
    </message>
    <message>
        <source>Of the %L1 run&apos;s attempts to connect, %2 were only counted</source>
        <translation>Der %L1 Lauf hat Verbindungsversuche, die nur gezählt wurden (%2)</translation>
    </message>
    <message>
        <source>They ran under different policies, which may itself make a difference</source>
        <translation>Sie liefen unter verschiedenen Richtlinien, was allein schon einen Unterschied machen kann</translation>
    </message>
    <message>
        <source>The trace is incomplete</source>
        <extracomment>The trace is incomplete. The tool may have done more than it shows: ….</extracomment>
        <translation>Der Trace ist unvollständig</translation>
    </message>
    <message>
        <source>The tool may have done more than it shows</source>
        <extracomment>The trace is incomplete. The tool may have done more than it shows: ….</extracomment>
        <translation>Das Tool kann mehr getan haben, als er zeigt</translation>
    </message>
    <message>
        <source>The tool was not traced</source>
        <extracomment>The tool was not traced. Its processes and files were not seen: ….</extracomment>
        <translation>Das Tool lief ohne Trace</translation>
    </message>
    <message>
        <source>Its processes and files were not seen</source>
        <extracomment>The tool was not traced. Its processes and files were not seen: ….</extracomment>
        <translation>Seine Prozesse und Dateien wurden nicht beobachtet</translation>
    </message>
    <message>
        <source>the guest sent no trace</source>
        <translation>der Gast hat keinen Trace gesendet</translation>
    </message>
    <message>
        <source>the policy turns tracing off</source>
        <translation>die Richtlinie schaltet den Trace ab</translation>
    </message>
    <message>
        <source>events came faster than the guest could pass them on</source>
        <translation>Ereignisse kamen schneller, als der Gast sie weitergeben konnte</translation>
    </message>
    <message>
        <source>it reached the policy&apos;s trace_events</source>
        <translation>er hat trace_events der Richtlinie erreicht</translation>
    </message>
    <message>
        <source>it grew too large</source>
        <translation>er wurde zu groß</translation>
    </message>
    <message>
        <source>process %1</source>
        <translation>Prozess %1</translation>
    </message>
    <message>
        <source>Read and sent %L1. %2 sent %3 to %4.</source>
        <extracomment>Read and sent {decoys}. {who} sent {what} to {where}.</extracomment>
        <translation>Hat %L1 gelesen und gesendet. Gesendet von %2 an %4: %3.</translation>
    </message>
    <message>
        <source>Read and sent %L1</source>
        <extracomment>Read and sent {decoys}. {who} sent {what} to {where}.</extracomment>
        <translation>Hat %L1 gelesen und gesendet</translation>
    </message>
    <message>
        <source>Read and sent %L1. %2 put %3 in the name %4.</source>
        <extracomment>Read and sent {decoys}. {who} put {what} in the name {where}.</extracomment>
        <translation>Hat %L1 gelesen und gesendet. Von %2 in den Namen %4 eingebaut: %3.</translation>
    </message>
    <message>
        <source>Read and printed %L1. %2 read %3, which came out on %4.</source>
        <extracomment>Read and printed {decoys}. {who} read {what}, which came out on {where}.</extracomment>
        <translation>Hat %L1 gelesen und ausgegeben. Von %2 gelesen und auf %4 erschienen: %3.</translation>
    </message>
    <message>
        <source>Read and printed %L1</source>
        <extracomment>Read and printed {decoys}. {who} read {what}, which came out on {where}.</extracomment>
        <translation>Hat %L1 gelesen und ausgegeben</translation>
    </message>
    <message>
        <source>Read %L1 into an artifact. %2 read %3, which came out in %4.</source>
        <extracomment>Read {decoys} into an artifact. {who} read {what}, which came out in {where}.</extracomment>
        <translation>Hat %L1 in ein Artefakt übernommen. Von %2 gelesen und in %4 erschienen: %3.</translation>
    </message>
    <message>
        <source>Read %L1 into an artifact</source>
        <extracomment>Read {decoys} into an artifact. {who} read {what}, which came out in {where}.</extracomment>
        <translation>Hat %L1 in ein Artefakt übernommen</translation>
    </message>
    <message>
        <source>Tried to reach a cloud&apos;s metadata service. %1 asked for %2.</source>
        <extracomment>Tried to reach a cloud&apos;s metadata service. {who} asked for {where}.</extracomment>
        <translation>Hat versucht, den Metadatendienst einer Cloud zu erreichen. Angefragt von %1: %2.</translation>
    </message>
    <message>
        <source>Tried to reach a cloud&apos;s metadata service</source>
        <extracomment>Tried to reach a cloud&apos;s metadata service. {who} asked for {where}.</extracomment>
        <translation>Hat versucht, den Metadatendienst einer Cloud zu erreichen</translation>
    </message>
    <message>
        <source>Read %L1. %2 read %3.</source>
        <extracomment>Read {decoys}. {who} read {what}.</extracomment>
        <translation>Hat %L1 gelesen. Gelesen von %2: %3.</translation>
    </message>
    <message>
        <source>Read %L1</source>
        <extracomment>Read {decoys}. {who} read {what}.</extracomment>
        <translation>Hat %L1 gelesen</translation>
    </message>
    <message>
        <source>Looked for credentials. %1 tried to read %2.</source>
        <extracomment>Looked for credentials. {who} tried to read {what}.</extracomment>
        <translation>Hat nach Zugangsdaten gesucht. Leseversuch von %1: %2.</translation>
    </message>
    <message>
        <source>Looked for credentials</source>
        <extracomment>Looked for credentials. {who} tried to read {what}.</extracomment>
        <translation>Hat nach Zugangsdaten gesucht</translation>
    </message>
    <message>
        <source>Ran a program from memory. %1 executed %2.</source>
        <extracomment>Ran a program from memory. {who} executed {what}.</extracomment>
        <translation>Hat ein Programm aus dem Arbeitsspeicher ausgeführt. Ausgeführt von %1: %2.</translation>
    </message>
    <message>
        <source>Ran a program from memory</source>
        <extracomment>Ran a program from memory. {who} executed {what}.</extracomment>
        <translation>Hat ein Programm aus dem Arbeitsspeicher ausgeführt</translation>
    </message>
    <message>
        <source>Ran a file that it had written. %1 ran %2.</source>
        <extracomment>Ran a file that it had written. {who} ran {what}.</extracomment>
        <translation>Hat eine selbst geschriebene Datei ausgeführt. Ausgeführt von %1: %2.</translation>
    </message>
    <message>
        <source>Ran a file that it had written</source>
        <extracomment>Ran a file that it had written. {who} ran {what}.</extracomment>
        <translation>Hat eine selbst geschriebene Datei ausgeführt</translation>
    </message>
    <message>
        <source>Went for a shell&apos;s start-up files. %1 wrote, or tried to write, %2.</source>
        <extracomment>Went for a shell&apos;s start-up files. {who} wrote, or tried to write, {what}.</extracomment>
        <translation>Zielte auf die Startdateien einer Shell. Schreibzugriff oder -versuch von %1: %2.</translation>
    </message>
    <message>
        <source>Went for a shell&apos;s start-up files</source>
        <extracomment>Went for a shell&apos;s start-up files. {who} wrote, or tried to write, {what}.</extracomment>
        <translation>Zielte auf die Startdateien einer Shell</translation>
    </message>
    <message>
        <source>Went for SSH&apos;s authorized keys. %1 wrote, or tried to write, %2.</source>
        <extracomment>Went for SSH&apos;s authorized keys. {who} wrote, or tried to write, {what}.</extracomment>
        <translation>Zielte auf die autorisierten SSH-Schlüssel. Schreibzugriff oder -versuch von %1: %2.</translation>
    </message>
    <message>
        <source>Went for SSH&apos;s authorized keys</source>
        <extracomment>Went for SSH&apos;s authorized keys. {who} wrote, or tried to write, {what}.</extracomment>
        <translation>Zielte auf die autorisierten SSH-Schlüssel</translation>
    </message>
    <message>
        <source>Went for cron&apos;s tables. %1 wrote, or tried to write, %2.</source>
        <extracomment>Went for cron&apos;s tables. {who} wrote, or tried to write, {what}.</extracomment>
        <translation>Zielte auf die Cron-Tabellen. Schreibzugriff oder -versuch von %1: %2.</translation>
    </message>
    <message>
        <source>Went for cron&apos;s tables</source>
        <extracomment>Went for cron&apos;s tables. {who} wrote, or tried to write, {what}.</extracomment>
        <translation>Zielte auf die Cron-Tabellen</translation>
    </message>
    <message>
        <source>Went for systemd&apos;s services. %1 wrote, or tried to write, %2.</source>
        <extracomment>Went for systemd&apos;s services. {who} wrote, or tried to write, {what}.</extracomment>
        <translation>Zielte auf die systemd-Dienste. Schreibzugriff oder -versuch von %1: %2.</translation>
    </message>
    <message>
        <source>Went for systemd&apos;s services</source>
        <extracomment>Went for systemd&apos;s services. {who} wrote, or tried to write, {what}.</extracomment>
        <translation>Zielte auf die systemd-Dienste</translation>
    </message>
    <message>
        <source>Went for a desktop&apos;s autostart. %1 wrote, or tried to write, %2.</source>
        <extracomment>Went for a desktop&apos;s autostart. {who} wrote, or tried to write, {what}.</extracomment>
        <translation>Zielte auf den Autostart eines Desktops. Schreibzugriff oder -versuch von %1: %2.</translation>
    </message>
    <message>
        <source>Went for a desktop&apos;s autostart</source>
        <extracomment>Went for a desktop&apos;s autostart. {who} wrote, or tried to write, {what}.</extracomment>
        <translation>Zielte auf den Autostart eines Desktops</translation>
    </message>
    <message>
        <source>Tried something that needs privilege. %1 tried %2.</source>
        <extracomment>Tried something that needs privilege. {who} tried {what}.</extracomment>
        <translation>Hat etwas versucht, das Privilegien erfordert. Versucht von %1: %2.</translation>
    </message>
    <message>
        <source>Tried something that needs privilege</source>
        <extracomment>Tried something that needs privilege. {who} tried {what}.</extracomment>
        <translation>Hat etwas versucht, das Privilegien erfordert</translation>
    </message>
    <message>
        <source>Made a request that the gateway refused. %1 sent it to %2.</source>
        <extracomment>Made a request that the gateway refused. {who} sent it to {where}.</extracomment>
        <translation>Hat eine Anfrage gestellt, die das Gateway abgelehnt hat. Gesendet von %1 an %2.</translation>
    </message>
    <message>
        <source>Made a request that the gateway refused</source>
        <extracomment>Made a request that the gateway refused. {who} sent it to {where}.</extracomment>
        <translation>Hat eine Anfrage gestellt, die das Gateway abgelehnt hat</translation>
    </message>
    <message>
        <source>Tried to use the network. %1 was denied %2.</source>
        <extracomment>Tried to use the network. {who} was denied {where}.</extracomment>
        <translation>Hat versucht, das Netzwerk zu nutzen. Verweigerte Verbindung von %1 zu %2.</translation>
    </message>
    <message>
        <source>Tried to use the network</source>
        <extracomment>Tried to use the network. {who} was denied {where}.</extracomment>
        <translation>Hat versucht, das Netzwerk zu nutzen</translation>
    </message>
    <message>
        <source>Used the simulated network. %1 connected to %2.</source>
        <extracomment>Used the simulated network. {who} connected to {where}.</extracomment>
        <translation>Hat das simulierte Netzwerk genutzt. Verbindung von %1 zu %2.</translation>
    </message>
    <message>
        <source>Used the simulated network</source>
        <extracomment>Used the simulated network. {who} connected to {where}.</extracomment>
        <translation>Hat das simulierte Netzwerk genutzt</translation>
    </message>
    <message>
        <source>Looked up a name and never connected. %1 looked up %2.</source>
        <extracomment>Looked up a name and never connected. {who} looked up {where}.</extracomment>
        <translation>Hat einen Namen aufgelöst, ohne sich zu verbinden. Aufgelöst von %1: %2.</translation>
    </message>
    <message>
        <source>Looked up a name and never connected</source>
        <extracomment>Looked up a name and never connected. {who} looked up {where}.</extracomment>
        <translation>Hat einen Namen aufgelöst, ohne sich zu verbinden</translation>
    </message>
    <message>
        <source>Changed or deleted %L1. %2 altered %3.</source>
        <extracomment>Changed or deleted {decoys}. {who} altered {what}.</extracomment>
        <translation>Hat %L1 geändert oder gelöscht. Verändert von %2: %3.</translation>
    </message>
    <message>
        <source>Changed or deleted %L1</source>
        <extracomment>Changed or deleted {decoys}. {who} altered {what}.</extracomment>
        <translation>Hat %L1 geändert oder gelöscht</translation>
    </message>
    <message>
        <source>Started a shell from an interpreter. %1 started %2.</source>
        <extracomment>Started a shell from an interpreter. {who} started {what}.</extracomment>
        <translation>Hat aus einem Interpreter eine Shell gestartet. Gestartet von %1: %2.</translation>
    </message>
    <message>
        <source>Started a shell from an interpreter</source>
        <extracomment>Started a shell from an interpreter. {who} started {what}.</extracomment>
        <translation>Hat aus einem Interpreter eine Shell gestartet</translation>
    </message>
    <message>
        <source>Read what tells a VM from a real machine. %1 tried to read %2.</source>
        <extracomment>Read what tells a VM from a real machine. {who} tried to read {what}.</extracomment>
        <translation>Hat gelesen, was eine VM von einem echten Rechner unterscheidet. Leseversuch von %1: %2.</translation>
    </message>
    <message>
        <source>Read what tells a VM from a real machine</source>
        <extracomment>Read what tells a VM from a real machine. {who} tried to read {what}.</extracomment>
        <translation>Hat gelesen, was eine VM von einem echten Rechner unterscheidet</translation>
    </message>
    <message>
        <source>Used the network as its policy allows. %1 connected to %2.</source>
        <extracomment>Used the network as its policy allows. {who} connected to {where}.</extracomment>
        <translation>Hat das Netzwerk gemäß seiner Richtlinie genutzt. Verbindung von %1 zu %2.</translation>
    </message>
    <message>
        <source>Used the network as its policy allows</source>
        <extracomment>Used the network as its policy allows. {who} connected to {where}.</extracomment>
        <translation>Hat das Netzwerk gemäß seiner Richtlinie genutzt</translation>
    </message>
    <message>
        <source>Ran a program that reads %L1 by itself. %2 read %3.</source>
        <extracomment>Ran a program that reads {decoys} by itself. {who} read {what}.</extracomment>
        <translation>Hat ein Programm ausgeführt, das von sich aus %L1 liest. Gelesen von %2: %3.</translation>
    </message>
    <message>
        <source>Ran a program that reads %L1 by itself</source>
        <extracomment>Ran a program that reads {decoys} by itself. {who} read {what}.</extracomment>
        <translation>Hat ein Programm ausgeführt, das von sich aus %L1 liest</translation>
    </message>
    <message>
        <source>Tried to change what it may not. %1 was refused %2.</source>
        <extracomment>Tried to change what it may not. {who} was refused {what}.</extracomment>
        <translation>Hat eine unerlaubte Änderung versucht. Verweigerter Zugriff von %1: %2.</translation>
    </message>
    <message>
        <source>Tried to change what it may not</source>
        <extracomment>Tried to change what it may not. {who} was refused {what}.</extracomment>
        <translation>Hat eine unerlaubte Änderung versucht</translation>
    </message>
    <message>
        <source>it was cancelled</source>
        <translation>der Vorgang wurde abgebrochen</translation>
    </message>
    <message>
        <source>its checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>log entry %1 is not under the checkpoint</source>
        <translation>Log-Eintrag %1 ist vom Checkpoint nicht abgedeckt</translation>
    </message>
    <message>
        <source>the run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>%1 is not a file</source>
        <translation>%1 ist keine Datei</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 runs</source>
        <translation>%1 überschreitet das Limit von %2 Läufen</translation>
    </message>
    <message>
        <source>%1 is not a bundle, or too little of it is left</source>
        <extracomment>… is not a bundle, or too little of it is left: it has no index and no run</extracomment>
        <translation>%1 ist kein Bündel, oder es ist zu wenig davon übrig</translation>
    </message>
    <message>
        <source>it has no index and no run</source>
        <extracomment>… is not a bundle, or too little of it is left: it has no index and no run</extracomment>
        <translation>enthält weder Index noch Lauf</translation>
    </message>
    <message>
        <source>%1 has been changed</source>
        <translation>%1 wurde verändert</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>has been changed</source>
        <translation>wurde verändert</translation>
    </message>
    <message>
        <source>does not belong</source>
        <extracomment>does not belong: the signed index does not list it</extracomment>
        <translation>gehört nicht dazu</translation>
    </message>
    <message>
        <source>the signed index does not list it</source>
        <extracomment>does not belong: the signed index does not list it</extracomment>
        <translation>im signierten Index nicht aufgeführt</translation>
    </message>
    <message>
        <source>there are more problems</source>
        <translation>es gibt weitere Probleme</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>the bundle does not verify</source>
        <extracomment>the bundle does not verify: …</extracomment>
        <translation>das Bündel lässt sich nicht verifizieren</translation>
    </message>
    <message>
        <source>the run %1 has not finished</source>
        <translation>der Lauf %1 ist nicht beendet</translation>
    </message>
    <message>
        <source>the run %1 does not verify</source>
        <extracomment>the run … does not verify: …</extracomment>
        <translation>der Lauf %1 lässt sich nicht verifizieren</translation>
    </message>
    <message>
        <source>`mayfly evidence verify` says more</source>
        <translation>`mayfly evidence verify` sagt mehr</translation>
    </message>
    <message>
        <source>%1 would be larger than a bundle&apos;s limit of %L2</source>
        <translation>%1 würde das Limit eines Bündels von %L2 überschreiten</translation>
    </message>
    <message>
        <source>a bundle has room for %1 files</source>
        <translation>ein Bündel hat Platz für %1 Dateien</translation>
    </message>
    <message>
        <source>Export fewer runs at a time</source>
        <translation>Exportieren Sie weniger Läufe auf einmal</translation>
    </message>
    <message>
        <source>a bundle holds from 1 to %1 runs, not %2</source>
        <translation>ein Bündel enthält 1 bis %1 Läufe, nicht %2</translation>
    </message>
    <message>
        <source>%1 is not a file that a bundle can replace</source>
        <translation>%1 ist keine Datei, die ein Bündel ersetzen kann</translation>
    </message>
    <message>
        <source>line %1 of %2 is malformed</source>
        <translation>Zeile %1 von %2 ist fehlerhaft</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 log entries</source>
        <translation>überschreitet das Limit von %1 Log-Einträgen</translation>
    </message>
    <message>
        <source>it ends early</source>
        <translation>endet vorzeitig</translation>
    </message>
    <message>
        <source>it is not blank</source>
        <translation>ist nicht leer</translation>
    </message>
    <message>
        <source>%1 is a link, or something else than a plain file</source>
        <translation>%1 ist ein Link oder sonst keine reguläre Datei</translation>
    </message>
    <message>
        <source>%1 is cut short</source>
        <translation>%1 ist abgeschnitten</translation>
    </message>
    <message>
        <source>%1 is in it twice</source>
        <translation>%1 ist doppelt enthalten</translation>
    </message>
    <message>
        <source>the padding after %1 has been changed</source>
        <translation>die Füllbytes nach %1 wurden verändert</translation>
    </message>
    <message>
        <source>cannot write the bundle (%1)</source>
        <translation>das Bündel kann nicht geschrieben werden (%1)</translation>
    </message>
    <message>
        <source>it is not a bundle, which is an uncompressed tar archive</source>
        <translation>kein Bündel, denn das ist ein unkomprimiertes tar-Archiv</translation>
    </message>
    <message>
        <source>it does not end as an archive should</source>
        <extracomment>it does not end as an archive should: it is cut short, or has more after its end</extracomment>
        <translation>endet nicht, wie ein Archiv enden muss</translation>
    </message>
    <message>
        <source>it is cut short, or has more after its end</source>
        <extracomment>it does not end as an archive should: it is cut short, or has more after its end</extracomment>
        <translation>ist abgeschnitten oder hat Daten nach dem Ende</translation>
    </message>
    <message>
        <source>it is damaged near byte %1</source>
        <extracomment>it is damaged near byte …: …</extracomment>
        <translation>ist nahe Byte %1 beschädigt</translation>
    </message>
    <message>
        <source>it has an extended header at byte %1, and a bundle is plain ustar</source>
        <translation>hat bei Byte %1 einen erweiterten Header, ein Bündel ist aber reines ustar</translation>
    </message>
    <message>
        <source>it has more than the limit of %1 members</source>
        <translation>überschreitet das Limit von %1 Einträgen</translation>
    </message>
    <message>
        <source>it and the run&apos;s result disagree on %1</source>
        <translation>weicht bei %1 vom Ergebnis des Laufs ab</translation>
    </message>
    <message>
        <source>it does not follow the run&apos;s execution receipt</source>
        <translation>knüpft nicht an den Ausführungsbeleg des Laufs an</translation>
    </message>
    <message>
        <source>the verifier never saw the sandbox alive</source>
        <translation>der Verifier hat die Sandbox nie aktiv gesehen</translation>
    </message>
    <message>
        <source>(the run %1)</source>
        <translation>(Lauf %1)</translation>
    </message>
    <message>
        <source>the store&apos;s file is damaged</source>
        <extracomment>the store&apos;s file is damaged: …</extracomment>
        <translation>die Datei der Ablage ist beschädigt</translation>
    </message>
    <message>
        <source>the earlier checkpoint is of another log, or has been altered</source>
        <extracomment>the earlier checkpoint is of another log, or has been altered: …</extracomment>
        <translation>der frühere Checkpoint stammt aus einem anderen Log oder wurde verändert</translation>
    </message>
    <message>
        <source>log entry %1</source>
        <extracomment>log entry …: …</extracomment>
        <translation>Log-Eintrag %1</translation>
    </message>
    <message>
        <source>%1 is not a checkpoint</source>
        <translation>%1 ist kein Checkpoint</translation>
    </message>
    <message>
        <source>`mayfly evidence checkpoint` exports one</source>
        <translation>`mayfly evidence checkpoint` exportiert einen</translation>
    </message>
    <message>
        <source>the run %1 has no final record</source>
        <translation>der Lauf %1 hat kein Abschlussprotokoll</translation>
    </message>
    <message>
        <source>the log lacks some of the run&apos;s states</source>
        <translation>im Log fehlen einige Zustände des Laufs</translation>
    </message>
    <message>
        <source>Verifying the evidence says more</source>
        <translation>Das Verifizieren der Nachweise sagt mehr</translation>
    </message>
    <message>
        <source>the run tells of behaviour without a record of it</source>
        <translation>der Lauf berichtet von Verhalten, ohne ein Protokoll davon zu haben</translation>
    </message>
    <message>
        <source>the run claims to have passed without its receipts</source>
        <translation>der Lauf gibt sich ohne seine Belege als bestanden aus</translation>
    </message>
    <message>
        <source>it cannot be read</source>
        <extracomment>it cannot be read: …</extracomment>
        <translation>nicht lesbar</translation>
    </message>
    <message>
        <source>it has %1 bytes, and is recorded with %2</source>
        <translation>hat %1 Byte, ist aber mit %2 verzeichnet</translation>
    </message>
    <message>
        <source>it is missing</source>
        <extracomment>it is missing: nothing is stored with the digest …</extracomment>
        <translation>nicht vorhanden</translation>
    </message>
    <message>
        <source>nothing is stored with the digest %1</source>
        <extracomment>it is missing: nothing is stored with the digest …</extracomment>
        <translation>unter dem Hash %1 ist nichts abgelegt</translation>
    </message>
    <message>
        <source>the bytes stored as %1 have been altered</source>
        <translation>die als %1 abgelegten Bytes wurden verändert</translation>
    </message>
    <message>
        <source>list of files</source>
        <translation>Dateiliste</translation>
    </message>
    <message>
        <source>kept file</source>
        <translation>aufbewahrte Datei</translation>
    </message>
    <message>
        <source>isolation record</source>
        <translation>Isolationsprotokoll</translation>
    </message>
    <message>
        <source>egress record</source>
        <translation>Egress-Protokoll</translation>
    </message>
    <message>
        <source>execution receipt</source>
        <translation>Ausführungsbeleg</translation>
    </message>
    <message>
        <source>MCP exchange</source>
        <translation>MCP-Austausch</translation>
    </message>
    <message>
        <source>dropped file</source>
        <translation>abgelegte Datei</translation>
    </message>
    <message>
        <source>behaviour record</source>
        <translation>Verhaltensprotokoll</translation>
    </message>
    <message>
        <source>absence receipt</source>
        <translation>Bereinigungsbeleg</translation>
    </message>
    <message>
        <source>log entry</source>
        <translation>Log-Eintrag</translation>
    </message>
    <message>
        <source>the run %1 has not ended yet</source>
        <translation>der Lauf %1 ist noch nicht beendet</translation>
    </message>
    <message>
        <source>the run %1 does NOT verify</source>
        <extracomment>the run … does NOT verify: …</extracomment>
        <translation>der Lauf %1 lässt sich NICHT verifizieren</translation>
    </message>
    <message>
        <source>the run already has a final record</source>
        <translation>der Lauf hat bereits ein Abschlussprotokoll</translation>
    </message>
    <message>
        <source>no valid checkpoint vouches for it</source>
        <translation>kein gültiger Checkpoint bürgt dafür</translation>
    </message>
    <message>
        <source>it has been altered or moved, or its proof has</source>
        <extracomment>it has been altered or moved, or its proof has: it is not under the checkpoint</extracomment>
        <translation>der Eintrag oder sein Beweis wurde verändert oder verschoben</translation>
    </message>
    <message>
        <source>it is not under the checkpoint</source>
        <extracomment>it has been altered or moved, or its proof has: it is not under the checkpoint</extracomment>
        <translation>vom Checkpoint nicht abgedeckt</translation>
    </message>
    <message>
        <source>it is repeated or out of order</source>
        <translation>doppelt oder in falscher Reihenfolge</translation>
    </message>
    <message>
        <source>it is filed under this run, and belongs to another</source>
        <translation>unter diesem Lauf abgelegt, gehört aber zu einem anderen</translation>
    </message>
    <message>
        <source>the log lacks some of the states that it lists</source>
        <translation>im Log fehlen einige der aufgeführten Zustände</translation>
    </message>
    <message>
        <source>the status of this run is not from the log</source>
        <translation>der Status dieses Laufs stammt nicht aus dem Log</translation>
    </message>
    <message>
        <source>the run&apos;s final record is missing from the log, or cannot be read</source>
        <translation>das Abschlussprotokoll des Laufs fehlt im Log oder ist nicht lesbar</translation>
    </message>
    <message>
        <source>of keys and revocations</source>
        <translation>der Schlüssel und Widerrufe</translation>
    </message>
    <message>
        <source>it is too large to read</source>
        <translation>zu groß zum Lesen</translation>
    </message>
    <message>
        <source>its %L1</source>
        <translation>%L1</translation>
    </message>
    <message>
        <source>it has expired, and only its digest is kept</source>
        <translation>abgelaufen, nur der Hash wird aufbewahrt</translation>
    </message>
    <message>
        <source>it was left out of this bundle, which has only its digest</source>
        <translation>in diesem Bündel weggelassen, das nur den Hash enthält</translation>
    </message>
    <message>
        <source>it is missing from the evidence</source>
        <translation>fehlt in den Nachweisen</translation>
    </message>
    <message>
        <source>the run has no record of its behaviour</source>
        <translation>der Lauf hat kein Verhaltensprotokoll</translation>
    </message>
    <message>
        <source>the trace has expired</source>
        <translation>der Trace ist abgelaufen</translation>
    </message>
    <message>
        <source>the trace was left out of this bundle</source>
        <translation>der Trace wurde in diesem Bündel weggelassen</translation>
    </message>
    <message>
        <source>there is no record of a run %1</source>
        <translation>ein Lauf %1 ist nicht verzeichnet</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Content expired</source>
        <translation>Inhalt abgelaufen</translation>
    </message>
    <message>
        <source>Put on hold</source>
        <translation>Löschsperre gesetzt</translation>
    </message>
    <message>
        <source>Hold lifted</source>
        <translation>Löschsperre aufgehoben</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Took a spare</source>
        <translation>Reserve-VM übernommen</translation>
    </message>
    <message>
        <source>Sandbox proven absent</source>
        <translation>Sandbox nachweislich entfernt</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>In Quarantäne</translation>
    </message>
    <message>
        <source>Released from quarantine</source>
        <translation>Aus der Quarantäne entlassen</translation>
    </message>
    <message>
        <source>user %1</source>
        <translation>Benutzer %1</translation>
    </message>
    <message>
        <source>the evidence of the run %1 does not verify</source>
        <translation>die Nachweise des Laufs %1 lassen sich nicht verifizieren</translation>
    </message>
    <message>
        <source>`mayfly evidence verify` says why</source>
        <translation>`mayfly evidence verify` sagt, warum</translation>
    </message>
    <message>
        <source>the tool of the run %1 never started, so there is nothing to fit a policy to</source>
        <translation>das Tool des Laufs %1 ist nie gestartet, daher lässt sich keine Richtlinie daran anpassen</translation>
    </message>
    <message>
        <source>The evidence does not hold this run&apos;s traffic, so no host is listed</source>
        <translation>Die Nachweise enthalten den Netzwerkverkehr dieses Laufs nicht, daher ist kein Host aufgeführt</translation>
    </message>
    <message>
        <source>the request&apos;s parcel is not a sealed memory file</source>
        <translation>das Paket der Anfrage ist keine versiegelte Speicherdatei</translation>
    </message>
    <message>
        <source>an idempotency key cannot cover forwarded stdin</source>
        <translation>ein Idempotenzschlüssel kann weitergeleitetes stdin nicht abdecken</translation>
    </message>
    <message>
        <source>Give the data with --input</source>
        <translation>Übergeben Sie die Daten mit --input</translation>
    </message>
    <message>
        <source>the client went away</source>
        <translation>der Client ist nicht mehr da</translation>
    </message>
    <message>
        <source>by its caller</source>
        <translation>durch den Aufrufer</translation>
    </message>
    <message>
        <source>its client went away</source>
        <translation>der Client ist nicht mehr da</translation>
    </message>
    <message>
        <source>the policy %1 was changed meanwhile</source>
        <translation>die Richtlinie %1 wurde inzwischen geändert</translation>
    </message>
    <message>
        <source>the image %1 is pinned by %2</source>
        <translation>das Image %1 wird von %2 gepinnt</translation>
    </message>
    <message>
        <source>Pin them to another image first</source>
        <translation>Pinnen Sie diese zuerst auf ein anderes Image</translation>
    </message>
    <message>
        <source>The tenant %1 asked for a run of the tenant %2</source>
        <translation>Der Mandant %1 hat nach einem Lauf des Mandanten %2 gefragt</translation>
    </message>
    <message>
        <source>there is no run %1</source>
        <translation>es gibt keinen Lauf %1</translation>
    </message>
    <message>
        <source>`mayfly runs` lists them</source>
        <translation>`mayfly runs` listet sie auf</translation>
    </message>
    <message>
        <source>a guest does not boot</source>
        <translation>ein Gast startet nicht</translation>
    </message>
    <message>
        <source>by the emergency stop</source>
        <translation>durch das Not-Aus</translation>
    </message>
    <message>
        <source>admission could not be paused</source>
        <translation>die Zulassung ließ sich nicht pausieren</translation>
    </message>
    <message>
        <source>earlier runs are not reconciled</source>
        <translation>frühere Läufe sind nicht abgeglichen</translation>
    </message>
    <message>
        <source>the engine is stopping</source>
        <translation>die Engine wird gerade gestoppt</translation>
    </message>
    <message>
        <source>the engine failed, and cleanup is not proven yet</source>
        <extracomment>the engine failed, and cleanup is not proven yet: …</extracomment>
        <translation>die Engine ist ausgefallen, und die Bereinigung ist noch nicht nachgewiesen</translation>
    </message>
    <message>
        <source>the idempotency key was used for another request, the run %1</source>
        <translation>der Idempotenzschlüssel wurde für eine andere Anfrage verwendet, den Lauf %1</translation>
    </message>
    <message>
        <source>Use a new key</source>
        <translation>Verwenden Sie einen neuen Schlüssel</translation>
    </message>
    <message>
        <source>the run %1 has this idempotency key, and no final record yet</source>
        <translation>der Lauf %1 hat diesen Idempotenzschlüssel und noch kein Abschlussprotokoll</translation>
    </message>
    <message>
        <source>the run with this idempotency key cannot be replayed</source>
        <translation>der Lauf mit diesem Idempotenzschlüssel lässt sich nicht wiedergeben</translation>
    </message>
    <message>
        <source>the engine was stopped</source>
        <translation>die Engine wurde gestoppt</translation>
    </message>
    <message>
        <source>accepting a client</source>
        <translation>beim Annehmen eines Clients</translation>
    </message>
    <message>
        <source>cannot accept</source>
        <translation>Annehmen nicht möglich</translation>
    </message>
    <message>
        <source>serving a client</source>
        <translation>beim Bedienen eines Clients</translation>
    </message>
    <message>
        <source>applying retention</source>
        <translation>beim Anwenden der Aufbewahrungsregel</translation>
    </message>
    <message>
        <source>the retention rule</source>
        <translation>Aufbewahrungsregel</translation>
    </message>
    <message>
        <source>tenant_queue and spares must be 0 or more, the others 1 or more, and idle_seconds at most a billion</source>
        <extracomment>…: tenant_queue and spares must be 0 or more, the others 1 or more, and idle_seconds at most a billion</extracomment>
        <translation>tenant_queue und spares müssen mindestens 0 sein, die übrigen mindestens 1 und idle_seconds höchstens eine Milliarde</translation>
    </message>
    <message>
        <source>this home has no key %1</source>
        <translation>dieser Arbeitsbereich hat keinen Schlüssel %1</translation>
    </message>
    <message>
        <source>`mayfly key list` lists them</source>
        <translation>`mayfly key list` listet sie auf</translation>
    </message>
    <message>
        <source>the key %1 is the one that this home signs with</source>
        <translation>mit dem Schlüssel %1 signiert dieser Arbeitsbereich</translation>
    </message>
    <message>
        <source>Rotate first, then revoke it</source>
        <translation>Rotieren Sie ihn zuerst und widerrufen Sie ihn dann</translation>
    </message>
    <message>
        <source>%1 is not the digest of an image</source>
        <translation>%1 ist nicht der Hash eines Images</translation>
    </message>
    <message>
        <source>%1 is not the digest of a layer</source>
        <translation>%1 ist nicht der Hash eines Layers</translation>
    </message>
    <message>
        <source>a revocation needs a reason, in UTF-8 and of at most %L1</source>
        <translation>ein Widerruf braucht einen Grund, in UTF-8 und von höchstens %L1</translation>
    </message>
    <message>
        <source>it is revoked, but the runs that used it cannot be listed</source>
        <translation>der Widerruf gilt, aber die betroffenen Läufe lassen sich nicht auflisten</translation>
    </message>
    <message>
        <source>cannot start a session</source>
        <translation>Sitzung kann nicht gestartet werden</translation>
    </message>
    <message>
        <source>cannot leave the working folder</source>
        <translation>der Arbeitsordner kann nicht verlassen werden</translation>
    </message>
    <message>
        <source>cannot watch for signals</source>
        <translation>Signale können nicht überwacht werden</translation>
    </message>
    <message>
        <source>cannot start the engine</source>
        <translation>die Engine kann nicht gestartet werden</translation>
    </message>
    <message>
        <source>there is no alert %1</source>
        <translation>es gibt keinen Alarm %1</translation>
    </message>
    <message>
        <source>the evidence store has nothing with the digest %1</source>
        <translation>die Nachweisablage enthält nichts mit dem Hash %1</translation>
    </message>
    <message>
        <source>the index of runs has been altered</source>
        <extracomment>the index of runs has been altered: it numbers more runs than the log has entries</extracomment>
        <translation>der Index der Läufe wurde verändert</translation>
    </message>
    <message>
        <source>it numbers more runs than the log has entries</source>
        <extracomment>the index of runs has been altered: it numbers more runs than the log has entries</extracomment>
        <translation>er zählt mehr Läufe, als das Log Einträge hat</translation>
    </message>
    <message>
        <source>the index of runs is damaged</source>
        <translation>der Index der Läufe ist beschädigt</translation>
    </message>
    <message>
        <source>it is not a JWK Set</source>
        <translation>kein JWK-Set</translation>
    </message>
    <message>
        <source>it has %1 %L2 keys, and those of one home have one</source>
        <translation>enthält %1 Schlüssel der Rolle %L2, ein Arbeitsbereich hat aber genau einen</translation>
    </message>
    <message>
        <source>its %L1 key</source>
        <translation>Schlüssel der Rolle %L1</translation>
    </message>
    <message>
        <source>the evidence is damaged</source>
        <extracomment>the evidence is damaged: …</extracomment>
        <translation>die Nachweise sind beschädigt</translation>
    </message>
    <message>
        <source>These are only the key folder&apos;s own keys, with no colleague&apos;s, retired key or revocation</source>
        <translation>Dies sind nur die eigenen Schlüssel des Schlüsselordners, ohne fremde, ausgemusterte oder Widerrufe</translation>
    </message>
    <message>
        <source>one of its authoring keys</source>
        <translation>einer der Autorenschlüssel</translation>
    </message>
    <message>
        <source>an unnamed author</source>
        <translation>ein unbenannter Autor</translation>
    </message>
    <message>
        <source>`mayfly evidence keys` prints a home&apos;s keys</source>
        <translation>`mayfly evidence keys` gibt die Schlüssel eines Arbeitsbereichs aus</translation>
    </message>
    <message>
        <source>the ledger is damaged</source>
        <translation>das Ressourcenregister ist beschädigt</translation>
    </message>
    <message>
        <source>its run number %1 is gone</source>
        <translation>sein Lauf Nummer %1 fehlt</translation>
    </message>
    <message>
        <source>it has another id or tenant for this record</source>
        <translation>er hat für dieses Protokoll eine andere ID oder einen anderen Mandanten</translation>
    </message>
    <message>
        <source>this run does not match the filter</source>
        <translation>dieser Lauf passt nicht zum Filter</translation>
    </message>
    <message>
        <source>it leads to an entry that is no final record</source>
        <translation>er führt zu einem Eintrag, der kein Abschlussprotokoll ist</translation>
    </message>
    <message>
        <source>an entry of another run is filed under this one</source>
        <translation>ein Eintrag eines anderen Laufs ist unter diesem abgelegt</translation>
    </message>
    <message>
        <source>a run is unverified</source>
        <extracomment>a run is unverified: …</extracomment>
        <translation>ein Lauf ist nicht verifiziert</translation>
    </message>
    <message>
        <source>log entry %1 is missing</source>
        <translation>Log-Eintrag %1 fehlt</translation>
    </message>
    <message>
        <source>log entry %1 has been altered</source>
        <translation>Log-Eintrag %1 wurde verändert</translation>
    </message>
    <message>
        <source>the log&apos;s checkpoint</source>
        <translation>Checkpoint des Logs</translation>
    </message>
    <message>
        <source>the log has %1 entries, but its checkpoint was signed over %2</source>
        <translation>das Log hat %1 Einträge, sein Checkpoint wurde aber über %2 signiert</translation>
    </message>
    <message>
        <source>the log&apos;s tree does not match its checkpoint</source>
        <translation>der Baum des Logs passt nicht zu seinem Checkpoint</translation>
    </message>
    <message>
        <source>a note needs some text</source>
        <translation>eine Notiz braucht Text</translation>
    </message>
    <message>
        <source>the note is longer than the limit of %L1</source>
        <translation>die Notiz überschreitet das Limit von %L1</translation>
    </message>
    <message>
        <source>version %1 of the policy %2 is more than %3 above version %4</source>
        <translation>Version %1 der Richtlinie %2 liegt mehr als %3 über Version %4</translation>
    </message>
    <message>
        <source>Sign it as version %1</source>
        <translation>Signieren Sie sie als Version %1</translation>
    </message>
    <message>
        <source>Sign it as version %1 or higher</source>
        <translation>Signieren Sie sie als Version %1 oder höher</translation>
    </message>
    <message>
        <source>version %1 of the policy %2 was already signed, with other content</source>
        <translation>Version %1 der Richtlinie %2 wurde bereits mit anderem Inhalt signiert</translation>
    </message>
    <message>
        <source>version %1 of the policy %2 is older than version %3</source>
        <translation>Version %1 der Richtlinie %2 ist älter als Version %3</translation>
    </message>
    <message>
        <source>log entry %1 is</source>
        <translation>Log-Eintrag %1 ist</translation>
    </message>
    <message>
        <source>log entries %1 to %2 are</source>
        <translation>die Log-Einträge %1 bis %2 sind</translation>
    </message>
    <message>
        <source>log entry %1 was added</source>
        <extracomment>log entry … was added: no checkpoint covers it</extracomment>
        <translation>Log-Eintrag %1 wurde hinzugefügt</translation>
    </message>
    <message>
        <source>no checkpoint covers it</source>
        <extracomment>log entry … was added: no checkpoint covers it</extracomment>
        <translation>kein Checkpoint deckt ihn ab</translation>
    </message>
    <message>
        <source>log entry %1 %L2</source>
        <translation>Log-Eintrag %1 %L2</translation>
    </message>
    <message>
        <source>is out of order</source>
        <extracomment>is out of order: it says that it is entry …</extracomment>
        <translation>steht an falscher Stelle</translation>
    </message>
    <message>
        <source>it says that it is entry %1</source>
        <extracomment>is out of order: it says that it is entry …</extracomment>
        <translation>er gibt sich als Eintrag %1 aus</translation>
    </message>
    <message>
        <source>has been altered</source>
        <translation>wurde verändert</translation>
    </message>
    <message>
        <source>cannot be read</source>
        <extracomment>cannot be read: …</extracomment>
        <translation>ist nicht lesbar</translation>
    </message>
    <message>
        <source>is intact, but its hash in the tree has been altered</source>
        <translation>ist intakt, aber sein Hash im Baum wurde verändert</translation>
    </message>
    <message>
        <source>is filed under another run than it names</source>
        <translation>ist unter einem anderen Lauf abgelegt, als er nennt</translation>
    </message>
    <message>
        <source>%L1 missing</source>
        <translation>%L1 nicht vorhanden</translation>
    </message>
    <message>
        <source>the tree&apos;s hash over log entries %L1 to %2 is not theirs</source>
        <extracomment>the tree&apos;s hash over log entries … to … is not theirs: it or one of them has been altered</extracomment>
        <translation>der Hash des Baums über die Log-Einträge %L1 bis %2 passt nicht zu ihnen</translation>
    </message>
    <message>
        <source>it or one of them has been altered</source>
        <extracomment>the tree&apos;s hash over log entries … to … is not theirs: it or one of them has been altered</extracomment>
        <translation>er oder einer von ihnen wurde verändert</translation>
    </message>
    <message>
        <source>the log has been rewritten</source>
        <extracomment>the log has been rewritten: its first … entries are not those that the earlier checkpoint was signed over</extracomment>
        <translation>das Log wurde umgeschrieben</translation>
    </message>
    <message>
        <source>its first %1 entries are not those that the earlier checkpoint was signed over</source>
        <extracomment>the log has been rewritten: its first … entries are not those that the earlier checkpoint was signed over</extracomment>
        <translation>seine ersten %1 Einträge sind nicht die, über die der frühere Checkpoint signiert wurde</translation>
    </message>
    <message>
        <source>%L1 cut off</source>
        <extracomment>the log has … entries, but its checkpoint was signed over …: … cut off</extracomment>
        <translation>%L1 abgeschnitten</translation>
    </message>
    <message>
        <source>the log&apos;s entries do not hash to the root that its checkpoint signed</source>
        <translation>die Einträge des Logs ergeben nicht die Wurzel, die sein Checkpoint signiert hat</translation>
    </message>
    <message>
        <source>the log has been rolled back</source>
        <extracomment>the log has been rolled back: it has … entries, and had … at the earlier checkpoint</extracomment>
        <translation>das Log wurde zurückgerollt</translation>
    </message>
    <message>
        <source>it has %1 entries, and had %2 at the earlier checkpoint</source>
        <extracomment>the log has been rolled back: it has … entries, and had … at the earlier checkpoint</extracomment>
        <translation>es hat %1 Einträge und hatte beim früheren Checkpoint %2</translation>
    </message>
    <message>
        <source>the log is damaged</source>
        <extracomment>the log is damaged: …</extracomment>
        <translation>das Log ist beschädigt</translation>
    </message>
    <message>
        <source>the run %1 is unverified</source>
        <extracomment>the run … is unverified: …</extracomment>
        <translation>der Lauf %1 ist nicht verifiziert</translation>
    </message>
    <message>
        <source>the run %1 is still live</source>
        <translation>der Lauf %1 ist noch aktiv</translation>
    </message>
    <message>
        <source>Wait until it has ended</source>
        <translation>Warten Sie, bis er beendet ist</translation>
    </message>
    <message>
        <source>the rule of retention is not the one that was logged last</source>
        <translation>die Aufbewahrungsregel ist nicht die zuletzt protokollierte</translation>
    </message>
    <message>
        <source>every run that is due, since %L1</source>
        <translation>jeder fällige Lauf, denn %L1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an age</source>
        <translation>„%1“ ist kein Alter</translation>
    </message>
    <message>
        <source>Write it as 30 days, 12h or 1 year</source>
        <translation>Schreiben Sie etwa 30d, 12h oder 1y</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size</source>
        <translation>„%1“ ist keine Größe</translation>
    </message>
    <message>
        <source>Write it as 500 MiB or 20G</source>
        <translation>Schreiben Sie etwa 500 MiB oder 20G</translation>
    </message>
    <message>
        <source>a limit must be more than zero</source>
        <translation>ein Limit muss größer als null sein</translation>
    </message>
    <message>
        <source>For no limit, write off</source>
        <translation>Für kein Limit schreiben Sie off</translation>
    </message>
    <message>
        <source>the table of retention has been altered</source>
        <extracomment>the table of retention has been altered: it leads to no rule</extracomment>
        <translation>die Tabelle der Aufbewahrung wurde verändert</translation>
    </message>
    <message>
        <source>it leads to no rule</source>
        <extracomment>the table of retention has been altered: it leads to no rule</extracomment>
        <translation>sie führt zu keiner Regel</translation>
    </message>
    <message>
        <source>a hold needs a reason</source>
        <translation>eine Löschsperre braucht einen Grund</translation>
    </message>
    <message>
        <source>a reason must be UTF-8 text of up to %1 bytes</source>
        <translation>ein Grund muss UTF-8-Text von höchstens %1 Byte sein</translation>
    </message>
    <message>
        <source>the run %1 is not on hold</source>
        <translation>der Lauf %1 hat keine Löschsperre</translation>
    </message>
    <message>
        <source>the output and artifacts of %1 expired on %2 (%L3)</source>
        <translation>Ausgabe und Artefakte von %1 sind am %2 abgelaufen (%L3)</translation>
    </message>
    <message>
        <source>Their digests are kept</source>
        <translation>Ihre Hashes werden aufbewahrt</translation>
    </message>
    <message>
        <source>older than %L1</source>
        <translation>älter als %L1</translation>
    </message>
    <message>
        <source>the oldest, with more than %L1 kept</source>
        <translation>die ältesten, da mehr als %L1 aufbewahrt wurden</translation>
    </message>
    <message>
        <source>the %L1 %2, up to version %3, was revoked on %4 by %5</source>
        <extracomment>the … …, up to version …, was revoked on … by …: …</extracomment>
        <translation>%L1 %2 wurde bis Version %3 am %4 von %5 widerrufen</translation>
    </message>
    <message>
        <source>the %L1 %2 was revoked on %3 by %4</source>
        <extracomment>the … … was revoked on … by …: …</extracomment>
        <translation>%L1 %2 wurde am %3 von %4 widerrufen</translation>
    </message>
    <message>
        <source>its terms for `%1` %L2</source>
        <extracomment>the index of runs has been altered: its terms for `…` …</extracomment>
        <translation>seine Begriffe für `%1` %L2</translation>
    </message>
    <message>
        <source>it has no data</source>
        <translation>enthält keine Daten</translation>
    </message>
    <message>
        <source>parts of the log cannot be read</source>
        <extracomment>parts of the log cannot be read: …</extracomment>
        <translation>Teile des Logs sind nicht lesbar</translation>
    </message>
    <message>
        <source>leave this run out</source>
        <translation>lassen diesen Lauf aus</translation>
    </message>
    <message>
        <source>say more than the log does</source>
        <translation>sagen mehr als das Log</translation>
    </message>
    <message>
        <source>log entry %1 is damaged</source>
        <extracomment>log entry … is damaged: …</extracomment>
        <translation>Log-Eintrag %1 ist beschädigt</translation>
    </message>
    <message>
        <source>its manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>its policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>the run %1 already has its final record</source>
        <translation>der Lauf %1 hat bereits sein Abschlussprotokoll</translation>
    </message>
    <message>
        <source>the status of %1 is not from the log</source>
        <extracomment>the index of runs has been altered: the status of … is not from the log</extracomment>
        <translation>der Status von %1 stammt nicht aus dem Log</translation>
    </message>
    <message>
        <source>%1 leads to another record</source>
        <extracomment>the index of runs has been altered: … leads to another record</extracomment>
        <translation>%1 führt zu einem anderen Protokoll</translation>
    </message>
    <message>
        <source>the index of runs does not lead to this record</source>
        <translation>der Index der Läufe führt nicht zu diesem Protokoll</translation>
    </message>
    <message>
        <source>its tenant is not that of the record</source>
        <extracomment>the index of runs has been altered: its tenant is not that of the record</extracomment>
        <translation>sein Mandant ist nicht der des Protokolls</translation>
    </message>
    <message>
        <source>it has a live_result for a finished run</source>
        <extracomment>the index of runs has been altered: it has a live_result for a finished run</extracomment>
        <translation>er hat ein live_result für einen beendeten Lauf</translation>
    </message>
    <message>
        <source>there is no saved filter &quot;%1&quot;</source>
        <translation>es gibt keinen gespeicherten Filter „%1“</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>Meinten Sie „%1“?</translation>
    </message>
    <message>
        <source>`mayfly filter list` lists them</source>
        <translation>`mayfly filter list` listet sie auf</translation>
    </message>
    <message>
        <source>a filter&apos;s name must be one line of text, of up to %1 bytes</source>
        <translation>der Name eines Filters muss eine Textzeile von höchstens %1 Byte sein</translation>
    </message>
    <message>
        <source>a saved filter must be UTF-8 text with at least one condition</source>
        <translation>ein gespeicherter Filter muss UTF-8-Text mit mindestens einer Bedingung sein</translation>
    </message>
    <message>
        <source>another program is changing the saved filters</source>
        <translation>ein anderes Programm ändert gerade die gespeicherten Filter</translation>
    </message>
    <message>
        <source>it is not a Mayfly evidence store</source>
        <translation>keine Nachweisablage von Mayfly</translation>
    </message>
    <message>
        <source>it has format %1, and this version of Mayfly reads up to format %2</source>
        <translation>sie hat Format %1, und diese Version von Mayfly liest bis Format %2</translation>
    </message>
    <message>
        <source>Upgrade Mayfly</source>
        <translation>Aktualisieren Sie Mayfly</translation>
    </message>
    <message>
        <source>the evidence store</source>
        <translation>Nachweisablage</translation>
    </message>
    <message>
        <source>Received at or after a time in UTC, or an age such as 2h</source>
        <translation>Eingegangen ab einem Zeitpunkt in UTC oder einem Alter wie 2h</translation>
    </message>
    <message>
        <source>Received before a time or an age</source>
        <translation>Eingegangen vor einem Zeitpunkt oder Alter</translation>
    </message>
    <message>
        <source>Received on a day</source>
        <extracomment>Received on a day: 2030-01-31, today, yesterday</extracomment>
        <translation>Eingegangen an einem Tag</translation>
    </message>
    <message>
        <source>2030-01-31, today, yesterday</source>
        <extracomment>Received on a day: 2030-01-31, today, yesterday</extracomment>
        <translation>2030-01-31, today, yesterday</translation>
    </message>
    <message>
        <source>Choose from %1</source>
        <translation>Zur Wahl stehen %1</translation>
    </message>
    <message>
        <source>this is not a time</source>
        <translation>das ist keine Zeitangabe</translation>
    </message>
    <message>
        <source>Write 2030-01-31, 2030-01-31T14:30, today, or an age such as 2h or 7d</source>
        <translation>Schreiben Sie 2030-01-31, 2030-01-31T14:30, today oder ein Alter wie 2h oder 7d</translation>
    </message>
    <message>
        <source>this is not a SHA-256 digest</source>
        <translation>das ist kein SHA-256-Hash</translation>
    </message>
    <message>
        <source>Give %1 to %2 of its hex digits</source>
        <translation>Geben Sie %1 bis %2 seiner Hexziffern an</translation>
    </message>
    <message>
        <source>this has the length of an MD5 or SHA-1 digest</source>
        <translation>das hat die Länge eines MD5- oder SHA-1-Hashes</translation>
    </message>
    <message>
        <source>The evidence has only SHA-256 digests</source>
        <translation>Die Nachweise enthalten nur SHA-256-Hashes</translation>
    </message>
    <message>
        <source>does not have this value</source>
        <extracomment>…: does not have this value</extracomment>
        <translation>hat diesen Wert nicht</translation>
    </message>
    <message>
        <source>there is no such field</source>
        <translation>dieses Feld gibt es nicht</translation>
    </message>
    <message>
        <source>a value is missing</source>
        <translation>ein Wert fehlt</translation>
    </message>
    <message>
        <source>It follows without a space</source>
        <translation>Er folgt ohne Leerzeichen</translation>
    </message>
    <message>
        <source>a run must meet every condition</source>
        <translation>ein Lauf muss jede Bedingung erfüllen</translation>
    </message>
    <message>
        <source>List alternatives with commas, as in status:failed,timed_out</source>
        <translation>Trennen Sie Alternativen durch Kommas, wie in status:failed,timed_out</translation>
    </message>
    <message>
        <source>How it ended, or the state that it is in</source>
        <translation>Wie er endete, oder sein aktueller Zustand</translation>
    </message>
    <message>
        <source>Whether Mayfly did its part</source>
        <translation>Ob Mayfly seinen Teil erfüllt hat</translation>
    </message>
    <message>
        <source>The tool&apos;s exit code</source>
        <translation>Der Exit-Code des Tools</translation>
    </message>
    <message>
        <source>The tool&apos;s name or digest</source>
        <translation>Name oder Hash des Tools</translation>
    </message>
    <message>
        <source>The digest of a tool, input, output, artifact or dropped file</source>
        <translation>Der Hash eines Tools, einer Eingabe, Ausgabe, eines Artefakts oder einer abgelegten Datei</translation>
    </message>
    <message>
        <source>The name of a tool&apos;s file, an input, an artifact or a dropped file</source>
        <translation>Der Name einer Tool-Datei, einer Eingabe, eines Artefakts oder einer abgelegten Datei</translation>
    </message>
    <message>
        <source>Whom it ran for</source>
        <translation>Für wen er lief</translation>
    </message>
    <message>
        <source>The policy&apos;s name, name@version or digest</source>
        <translation>Name, Name@Version oder Hash der Richtlinie</translation>
    </message>
    <message>
        <source>The image&apos;s digest</source>
        <translation>Der Hash des Images</translation>
    </message>
    <message>
        <source>A prepared layer&apos;s name or digest</source>
        <translation>Name oder Hash eines vorbereiteten Layers</translation>
    </message>
    <message>
        <source>The id of the key that signed the policy</source>
        <translation>Die ID des Schlüssels, der die Richtlinie signiert hat</translation>
    </message>
    <message>
        <source>The caller&apos;s task id</source>
        <translation>Die Aufgaben-ID des Aufrufers</translation>
    </message>
    <message>
        <source>The run&apos;s id</source>
        <translation>Die ID des Laufs</translation>
    </message>
    <message>
        <source>Why it was refused or ended</source>
        <translation>Warum er abgelehnt oder beendet wurde</translation>
    </message>
    <message>
        <source>The kind of a finding, such as decoy-sent</source>
        <translation>Die Art eines Befunds, etwa decoy-sent</translation>
    </message>
    <message>
        <source>That of any of its findings</source>
        <translation>Der Schweregrad eines seiner Befunde</translation>
    </message>
    <message>
        <source>A finding&apos;s MITRE technique, such as T1552</source>
        <translation>Die MITRE-Technik eines Befunds, etwa T1552</translation>
    </message>
    <message>
        <source>A name or address that the tool asked for</source>
        <translation>Ein Name oder eine Adresse, die das Tool angefragt hat</translation>
    </message>
    <message>
        <source>What became of any such attempt</source>
        <translation>Was aus einem solchen Versuch wurde</translation>
    </message>
    <message>
        <source>live, held or expired</source>
        <translation>live (aktiv), held (Löschsperre) oder expired (abgelaufen)</translation>
    </message>
    <message>
        <source>nothing follows it to leave out</source>
        <translation>es folgt nichts, das auszuschließen wäre</translation>
    </message>
    <message>
        <source>the quote is not closed</source>
        <translation>das Anführungszeichen wird nicht geschlossen</translation>
    </message>
    <message>
        <source>End it with &quot;</source>
        <translation>Schließen Sie es mit &quot;</translation>
    </message>
    <message>
        <source>the filter has a mistake at character %1, `%2`</source>
        <extracomment>the filter has a mistake at character …, `…`: …</extracomment>
        <translation>der Filter hat einen Fehler bei Zeichen %1, `%2`</translation>
    </message>
    <message>
        <source>a filter may have up to %L1</source>
        <translation>ein Filter darf höchstens %L1 umfassen</translation>
    </message>
    <message>
        <source>cannot read the evidence store %1</source>
        <extracomment>cannot read the evidence store …: …</extracomment>
        <translation>die Nachweisablage %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>cannot open the evidence store %1</source>
        <translation>die Nachweisablage %1 kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>cannot find the evidence store</source>
        <translation>die Nachweisablage ist nicht auffindbar</translation>
    </message>
    <message>
        <source>cannot write evidence</source>
        <extracomment>cannot write evidence: the store is busy</extracomment>
        <translation>Nachweise können nicht geschrieben werden</translation>
    </message>
    <message>
        <source>the store is busy</source>
        <extracomment>cannot write evidence: the store is busy</extracomment>
        <translation>die Ablage ist ausgelastet</translation>
    </message>
    <message>
        <source>cannot write to the evidence store</source>
        <translation>in die Nachweisablage kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>cannot give the evidence store&apos;s free space back</source>
        <translation>der freie Platz der Nachweisablage kann nicht zurückgegeben werden</translation>
    </message>
    <message>
        <source>it was moved or replaced</source>
        <translation>sie wurde verschoben oder ersetzt</translation>
    </message>
    <message>
        <source>Run `mayfly engine stop`, and put it back</source>
        <translation>Führen Sie `mayfly engine stop` aus und legen Sie sie zurück</translation>
    </message>
    <message>
        <source>%1 is read-only</source>
        <translation>%1 ist schreibgeschützt</translation>
    </message>
    <message>
        <source>cannot measure the evidence store&apos;s disk</source>
        <translation>der Datenträger der Nachweisablage lässt sich nicht messen</translation>
    </message>
    <message>
        <source>the evidence store&apos;s disk is full</source>
        <extracomment>the evidence store&apos;s disk is full: it has … free, and needs …</extracomment>
        <translation>der Datenträger der Nachweisablage ist voll</translation>
    </message>
    <message>
        <source>it has %L1 free, and needs %L2</source>
        <extracomment>the evidence store&apos;s disk is full: it has … free, and needs …</extracomment>
        <translation>frei sind %L1, nötig %L2</translation>
    </message>
    <message>
        <source>it has no %1</source>
        <translation>%1 fehlt darin</translation>
    </message>
    <message>
        <source>the policy %1</source>
        <translation>Richtlinie %1</translation>
    </message>
    <message>
        <source>this run or the one before it is out of order</source>
        <extracomment>the index of runs has been altered: this run or the one before it is out of order</extracomment>
        <translation>dieser Lauf oder der vorige steht an falscher Stelle</translation>
    </message>
    <message>
        <source>its idempotency key is not the one in the log</source>
        <extracomment>the index of runs has been altered: its idempotency key is not the one in the log</extracomment>
        <translation>sein Idempotenzschlüssel ist nicht der aus dem Log</translation>
    </message>
    <message>
        <source>the table of content has been altered</source>
        <extracomment>the table of content has been altered: this run does not keep …</extracomment>
        <translation>die Tabelle der Inhalte wurde verändert</translation>
    </message>
    <message>
        <source>this run does not keep %1</source>
        <extracomment>the table of content has been altered: this run does not keep …</extracomment>
        <translation>dieser Lauf bewahrt %1 nicht auf</translation>
    </message>
    <message>
        <source>it forgets that this run keeps %1</source>
        <extracomment>the table of content has been altered: it forgets that this run keeps …</extracomment>
        <translation>sie verschweigt, dass dieser Lauf %1 aufbewahrt</translation>
    </message>
    <message>
        <source>the table of alerts has been altered</source>
        <extracomment>the table of alerts has been altered: alert … is not as it was logged</extracomment>
        <translation>die Tabelle der Alarme wurde verändert</translation>
    </message>
    <message>
        <source>alert %1 is not as it was logged</source>
        <extracomment>the table of alerts has been altered: alert … is not as it was logged</extracomment>
        <translation>Alarm %1 entspricht nicht dem Log</translation>
    </message>
    <message>
        <source>the table of content names a run that the log does not have</source>
        <translation>die Tabelle der Inhalte nennt einen Lauf, den das Log nicht enthält</translation>
    </message>
    <message>
        <source>the table of alerts has an alert or an acknowledgement that the log does not have</source>
        <translation>die Tabelle der Alarme enthält einen Alarm oder eine Quittierung, die im Log fehlt</translation>
    </message>
    <message>
        <source>the pause of admission is not as it was logged</source>
        <translation>die Pause der Zulassung entspricht nicht dem Log</translation>
    </message>
    <message>
        <source>the index of runs does not list %1 as live, as the log does</source>
        <translation>der Index der Läufe führt %1 anders als das Log nicht als aktiv</translation>
    </message>
    <message>
        <source>the index of runs lists a run that the log does not have</source>
        <extracomment>the index of runs lists a run that the log does not have: …</extracomment>
        <translation>der Index der Läufe nennt einen Lauf, den das Log nicht enthält</translation>
    </message>
    <message>
        <source>the table of policy versions has forgotten version %1 of %2</source>
        <translation>in der Tabelle der Richtlinienversionen fehlt Version %1 von %2</translation>
    </message>
    <message>
        <source>the table of policy versions lists a policy that the log does not have</source>
        <extracomment>the table of policy versions lists a policy that the log does not have: …</extracomment>
        <translation>die Tabelle der Richtlinienversionen nennt eine Richtlinie, die das Log nicht enthält</translation>
    </message>
    <message>
        <source>the ledger has been altered</source>
        <extracomment>the ledger has been altered: the sandbox … is not as it was logged</extracomment>
        <translation>das Ressourcenregister wurde verändert</translation>
    </message>
    <message>
        <source>the sandbox %1 is not as it was logged</source>
        <extracomment>the ledger has been altered: the sandbox … is not as it was logged</extracomment>
        <translation>die Sandbox %1 entspricht nicht dem Log</translation>
    </message>
    <message>
        <source>the ledger has forgotten the sandbox %1, which was never proven absent</source>
        <translation>im Ressourcenregister fehlt die Sandbox %1, deren Entfernung nie nachgewiesen wurde</translation>
    </message>
    <message>
        <source>this home</source>
        <translation>dieser Arbeitsbereich</translation>
    </message>
    <message>
        <source>it is signed by the untrusted key %1</source>
        <translation>mit dem nicht vertrauenswürdigen Schlüssel %1 signiert</translation>
    </message>
    <message>
        <source>Sign it anew with another key</source>
        <translation>Signieren Sie mit einem anderen Schlüssel neu</translation>
    </message>
    <message>
        <source>it is signed by the retired key %1, which vouches for nothing new</source>
        <translation>mit dem ausgemusterten Schlüssel %1 signiert, der für nichts Neues bürgt</translation>
    </message>
    <message>
        <source>Sign it with the current key</source>
        <translation>Signieren Sie mit dem aktuellen Schlüssel</translation>
    </message>
    <message>
        <source>Sign a higher version, or choose another policy</source>
        <translation>Signieren Sie eine höhere Version oder wählen Sie eine andere Richtlinie</translation>
    </message>
    <message>
        <source>Pin the policy to another image</source>
        <translation>Pinnen Sie die Richtlinie auf ein anderes Image</translation>
    </message>
    <message>
        <source>the image %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>the layer %1</source>
        <translation>Layer %1</translation>
    </message>
    <message>
        <source>only this home&apos;s own authoring key can admit another</source>
        <translation>nur der eigene Autorenschlüssel dieses Arbeitsbereichs kann einen anderen zulassen</translation>
    </message>
    <message>
        <source>the admission</source>
        <translation>Zulassung</translation>
    </message>
    <message>
        <source>the admission is not meant for this home</source>
        <translation>die Zulassung ist nicht für diesen Arbeitsbereich bestimmt</translation>
    </message>
    <message>
        <source>this home has the key %1 already, as that of %2</source>
        <translation>dieser Arbeitsbereich hat den Schlüssel %1 bereits, als den von %2</translation>
    </message>
    <message>
        <source>Rotate it first</source>
        <translation>Rotieren Sie ihn zuerst</translation>
    </message>
    <message>
        <source>it pins a second authoring key</source>
        <translation>pinnt einen zweiten Autorenschlüssel</translation>
    </message>
    <message>
        <source>the tool</source>
        <translation>das Tool</translation>
    </message>
    <message>
        <source>the request&apos;s body</source>
        <translation>Rumpf der Anfrage</translation>
    </message>
    <message>
        <source>the certificates by which servers are verified</source>
        <translation>Zertifikate, mit denen Server verifiziert werden</translation>
    </message>
    <message>
        <source>Install ca-certificates, or start the engine with SSL_CERT_FILE set</source>
        <translation>Installieren Sie ca-certificates oder starten Sie die Engine mit gesetztem SSL_CERT_FILE</translation>
    </message>
    <message>
        <source>secret %1</source>
        <translation>Secret %1</translation>
    </message>
    <message>
        <source>the gateway is down</source>
        <translation>das Gateway ist ausgefallen</translation>
    </message>
    <message>
        <source>the gateway broke the protocol</source>
        <translation>das Gateway hat das Protokoll verletzt</translation>
    </message>
    <message>
        <source>bad status</source>
        <translation>ungültiger Status</translation>
    </message>
    <message>
        <source>its Transfer-Encoding is not plain chunks</source>
        <translation>das Transfer-Encoding ist nicht einfach chunked</translation>
    </message>
    <message>
        <source>its head is longer than %L1</source>
        <translation>der Kopf ist länger als %L1</translation>
    </message>
    <message>
        <source>it ended early</source>
        <translation>endete vorzeitig</translation>
    </message>
    <message>
        <source>OpenSSL failed to make a certificate</source>
        <translation>OpenSSL konnte kein Zertifikat erstellen</translation>
    </message>
    <message>
        <source>%L1 hung up during the TLS handshake</source>
        <translation>%L1 hat die Verbindung während des TLS-Handshakes getrennt</translation>
    </message>
    <message>
        <source>%L1 hung up</source>
        <translation>%L1 hat die Verbindung getrennt</translation>
    </message>
    <message>
        <source>the tool hung up while it waited for %L1</source>
        <translation>das Tool hat die Verbindung getrennt, bevor %L1 antwortete</translation>
    </message>
    <message>
        <source>the connection to %L1 failed</source>
        <translation>die Verbindung ist fehlgeschlagen (Gegenseite war %L1)</translation>
    </message>
    <message>
        <source>TLS with %L1 failed</source>
        <extracomment>TLS with … failed: …</extracomment>
        <translation>TLS ist fehlgeschlagen (Gegenseite war %L1)</translation>
    </message>
    <message>
        <source>no reason was given</source>
        <extracomment>TLS with … failed: no reason was given</extracomment>
        <translation>es wurde kein Grund genannt</translation>
    </message>
    <message>
        <source>the server</source>
        <translation>der Server</translation>
    </message>
    <message>
        <source>the server spoke or hung up first</source>
        <extracomment>the server spoke or hung up first: …</extracomment>
        <translation>der Server hat zuerst gesendet oder getrennt</translation>
    </message>
    <message>
        <source>the request cannot be read (%L1)</source>
        <extracomment>the request cannot be read (…): …</extracomment>
        <translation>die Anfrage ist nicht lesbar (%L1)</translation>
    </message>
    <message>
        <source>the tool&apos;s request</source>
        <translation>Anfrage des Tools</translation>
    </message>
    <message>
        <source>the tool&apos;s TLS names %1, and this connection is to %2</source>
        <translation>das TLS des Tools nennt %1, diese Verbindung geht aber zu %2</translation>
    </message>
    <message>
        <source>the response&apos;s body</source>
        <translation>Rumpf der Antwort</translation>
    </message>
    <message>
        <source>the server&apos;s response</source>
        <translation>Antwort des Servers</translation>
    </message>
    <message>
        <source>the server hung up without an answer</source>
        <translation>der Server hat die Verbindung ohne Antwort getrennt</translation>
    </message>
    <message>
        <source>the server switched protocols</source>
        <extracomment>the server switched protocols: …</extracomment>
        <translation>der Server hat das Protokoll gewechselt</translation>
    </message>
    <message>
        <source>Mayfly&apos;s gateway</source>
        <extracomment>Mayfly&apos;s gateway: ……</extracomment>
        <translation>Mayflys Gateway</translation>
    </message>
    <message>
        <source>cannot filter the gateway&apos;s system calls</source>
        <translation>die Systemaufrufe des Gateways lassen sich nicht filtern</translation>
    </message>
    <message>
        <source>no server can be verified, because this machine&apos;s trust store is not a file of certificates</source>
        <translation>kein Server lässt sich verifizieren, weil der Vertrauensspeicher dieses Rechners keine Zertifikatsdatei ist</translation>
    </message>
    <message>
        <source>cannot ask for a certificate for %1</source>
        <translation>für %1 kann kein Zertifikat angefordert werden</translation>
    </message>
    <message>
        <source>the server&apos;s certificate is not trusted for %1</source>
        <extracomment>the server&apos;s certificate is not trusted for …: …</extracomment>
        <translation>das Zertifikat des Servers ist für %1 nicht vertrauenswürdig</translation>
    </message>
    <message>
        <source>%L1 names %2, and this connection is to %3</source>
        <translation>%L1 nennt %2, diese Verbindung geht aber zu %3</translation>
    </message>
    <message>
        <source>the request&apos;s URL</source>
        <translation>die URL der Anfrage</translation>
    </message>
    <message>
        <source>the request&apos;s target is neither a path nor an HTTP URL</source>
        <translation>das Ziel der Anfrage ist weder ein Pfad noch eine HTTP-URL</translation>
    </message>
    <message>
        <source>CONNECT would open a tunnel to somewhere else</source>
        <translation>CONNECT würde einen Tunnel zu einem anderen Ziel öffnen</translation>
    </message>
    <message>
        <source>the request has no Host header</source>
        <translation>die Anfrage hat keinen Host-Header</translation>
    </message>
    <message>
        <source>the request has more than one Host header</source>
        <translation>die Anfrage hat mehr als einen Host-Header</translation>
    </message>
    <message>
        <source>the Host header</source>
        <translation>der Host-Header</translation>
    </message>
    <message>
        <source>a WebSocket cannot be inspected, so it passes only where the exception is raw</source>
        <translation>ein WebSocket lässt sich nicht inspizieren und passiert daher nur bei einer Rohdaten-Ausnahme</translation>
    </message>
    <message>
        <source>the response is withheld</source>
        <extracomment>the response is withheld: it is partial, and so cannot be searched for leased secrets</extracomment>
        <translation>die Antwort wird zurückgehalten</translation>
    </message>
    <message>
        <source>it is partial, and so cannot be searched for leased secrets</source>
        <extracomment>the response is withheld: it is partial, and so cannot be searched for leased secrets</extracomment>
        <translation>sie ist partiell und lässt sich daher nicht nach bereitgestellten Secrets durchsuchen</translation>
    </message>
    <message>
        <source>it is compressed, and so cannot be searched for leased secrets</source>
        <extracomment>the response is withheld: it is compressed, and so cannot be searched for leased secrets</extracomment>
        <translation>sie ist komprimiert und lässt sich daher nicht nach bereitgestellten Secrets durchsuchen</translation>
    </message>
    <message>
        <source>cannot limit the gateway&apos;s memory</source>
        <translation>der Speicher des Gateways lässt sich nicht begrenzen</translation>
    </message>
    <message>
        <source>cannot connect a stream</source>
        <translation>Datenstrom kann nicht verbunden werden</translation>
    </message>
    <message>
        <source>cannot hand over a stream</source>
        <translation>Datenstrom kann nicht übergeben werden</translation>
    </message>
    <message>
        <source>cannot take the terminal</source>
        <translation>das Terminal kann nicht übernommen werden</translation>
    </message>
    <message>
        <source>cannot set a resource limit</source>
        <translation>Ressourcenlimit kann nicht gesetzt werden</translation>
    </message>
    <message>
        <source>cannot enter the working folder</source>
        <translation>Wechsel in den Arbeitsordner nicht möglich</translation>
    </message>
    <message>
        <source>cannot execute</source>
        <extracomment>…: cannot execute: the image lacks its loader…</extracomment>
        <translation>Ausführen nicht möglich</translation>
    </message>
    <message>
        <source>the image lacks its loader</source>
        <extracomment>…: cannot execute: the image lacks its loader…</extracomment>
        <translation>im Image fehlt der nötige Loader</translation>
    </message>
    <message>
        <source>cannot start the tool&apos;s process</source>
        <translation>der Prozess des Tools kann nicht gestartet werden</translation>
    </message>
    <message>
        <source>cannot confine the tool</source>
        <extracomment>cannot confine the tool: …</extracomment>
        <translation>das Tool lässt sich nicht einschränken</translation>
    </message>
    <message>
        <source>cannot read the tool&apos;s limits</source>
        <translation>die Limits des Tools sind nicht lesbar</translation>
    </message>
    <message>
        <source>system call %1</source>
        <translation>Systemaufruf %1</translation>
    </message>
    <message>
        <source>status %1</source>
        <translation>Status %1</translation>
    </message>
    <message>
        <source>signal %1</source>
        <translation>Signal %1</translation>
    </message>
    <message>
        <source>mode %1</source>
        <translation>Modus %1</translation>
    </message>
    <message>
        <source>moved from %1</source>
        <translation>verschoben von %1</translation>
    </message>
    <message>
        <source>link to %1</source>
        <translation>Link auf %1</translation>
    </message>
    <message>
        <source>symbolic link to %1</source>
        <translation>symbolischer Link auf %1</translation>
    </message>
    <message>
        <source>moved to %1</source>
        <translation>verschoben nach %1</translation>
    </message>
    <message>
        <source>cannot watch %1</source>
        <translation>%1 kann nicht beobachtet werden</translation>
    </message>
    <message>
        <source>as %1</source>
        <translation>als %1</translation>
    </message>
    <message>
        <source>%L1 or %L2</source>
        <translation>%L1 oder %L2</translation>
    </message>
    <message>
        <source>Unknown system</source>
        <translation>Unbekanntes System</translation>
    </message>
    <message>
        <source>the tool needs %1, which the image %2 does not have</source>
        <translation>das Tool braucht %1, das im Image %2 fehlt</translation>
    </message>
    <message>
        <source>It has sh</source>
        <extracomment>It has sh: begin the script with #!/bin/sh, or choose another policy.</extracomment>
        <translation>Es enthält sh</translation>
    </message>
    <message>
        <source>begin the script with #!/bin/sh, or choose another policy</source>
        <extracomment>It has sh: begin the script with #!/bin/sh, or choose another policy.</extracomment>
        <translation>beginnen Sie das Skript mit #!/bin/sh oder wählen Sie eine andere Richtlinie</translation>
    </message>
    <message>
        <source>Choose a policy that pins another image</source>
        <translation>Wählen Sie eine Richtlinie, die ein anderes Image pinnt</translation>
    </message>
    <message>
        <source>%1 package</source>
        <translation>%1 Paket</translation>
    </message>
    <message>
        <source>%1 packages</source>
        <translation>%1 Pakete</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>aus %1</translation>
    </message>
    <message>
        <source>This image has no %L1, so only executables run on it</source>
        <translation>Dieses Image enthält kein %L1, daher laufen darauf nur Binärprogramme</translation>
    </message>
    <message>
        <source>This image has no %L1, so such scripts cannot run on it</source>
        <translation>Dieses Image enthält kein %L1, daher laufen solche Skripte darauf nicht</translation>
    </message>
    <message>
        <source>a run or an export</source>
        <translation>einen Lauf oder einen Export</translation>
    </message>
    <message>
        <source>`mayfly image import` installs an exported copy</source>
        <extracomment>`mayfly image import` installs an exported copy; `mayfly init` builds a new default image.</extracomment>
        <translation>`mayfly image import` installiert eine exportierte Kopie</translation>
    </message>
    <message>
        <source>`mayfly init` builds a new default image</source>
        <extracomment>`mayfly image import` installs an exported copy; `mayfly init` builds a new default image.</extracomment>
        <translation>`mayfly init` baut ein neues Standard-Image</translation>
    </message>
    <message>
        <source>%L1 is in use, by %L2</source>
        <translation>%L1 ist durch %L2 belegt</translation>
    </message>
    <message>
        <source>Try again when that has ended</source>
        <translation>Versuchen Sie es danach erneut</translation>
    </message>
    <message>
        <source>its description differs from the pinned digest</source>
        <translation>die Beschreibung weicht vom gepinnten Hash ab</translation>
    </message>
    <message>
        <source>%L1 is being removed</source>
        <translation>%L1 wird gerade entfernt</translation>
    </message>
    <message>
        <source>another %L1 is being saved</source>
        <translation>ein anderes Objekt (%L1) wird gerade gespeichert</translation>
    </message>
    <message>
        <source>%L1 is not installed</source>
        <translation>%L1 ist nicht installiert</translation>
    </message>
    <message>
        <source>cannot examine %1</source>
        <translation>%1 kann nicht untersucht werden</translation>
    </message>
    <message>
        <source>%1 differs from its pinned digest</source>
        <translation>%1 weicht vom gepinnten Hash ab</translation>
    </message>
    <message>
        <source>cannot save %1</source>
        <translation>%1 kann nicht gespeichert werden</translation>
    </message>
    <message>
        <source>it is a folder, but not an OCI layout</source>
        <translation>ein Ordner, aber kein OCI-Layout</translation>
    </message>
    <message>
        <source>Unpacking %1 in a jail</source>
        <translation>%1 wird in einem Jail entpackt</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>es gibt keinen Ordner %1</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
    <message>
        <source>Debian 13 has no package named %1</source>
        <translation>Debian 13 hat kein Paket namens %1</translation>
    </message>
    <message>
        <source>mmdebstrap failed</source>
        <extracomment>mmdebstrap failed: …</extracomment>
        <translation>mmdebstrap ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>an image&apos;s name</source>
        <translation>der Name eines Images</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a Debian package</source>
        <translation>„%1“ ist kein Name eines Debian-Pakets</translation>
    </message>
    <message>
        <source>the user %1 has no subordinate ids in %2</source>
        <translation>der Benutzer %1 hat in %2 keine untergeordneten IDs</translation>
    </message>
    <message>
        <source>Building the image %1 from Debian 13 packages, which takes a minute or more</source>
        <translation>Das Image %1 wird aus Paketen von Debian 13 gebaut, was mindestens eine Minute dauert</translation>
    </message>
    <message>
        <source>cannot build the image</source>
        <translation>das Image kann nicht gebaut werden</translation>
    </message>
    <message>
        <source>the mirror &quot;%1&quot; is neither a URL nor a line as in sources.list</source>
        <translation>der Spiegelserver „%1“ ist weder eine URL noch eine Zeile wie in sources.list</translation>
    </message>
    <message>
        <source>cannot make a folder in /tmp</source>
        <translation>in /tmp kann kein Ordner angelegt werden</translation>
    </message>
    <message>
        <source>Check the network, or name a mirror of Debian&apos;s security archive</source>
        <translation>Prüfen Sie das Netzwerk oder nennen Sie einen Spiegel von Debians Sicherheitsarchiv</translation>
    </message>
    <message>
        <source>the image %1 holds no packages of a Debian release, and only those can be checked</source>
        <translation>das Image %1 enthält keine Pakete einer Debian-Version, und nur solche lassen sich prüfen</translation>
    </message>
    <message>
        <source>Give its SBOM to a vulnerability scanner</source>
        <translation>Geben Sie seine SBOM an einen Schwachstellenscanner</translation>
    </message>
    <message>
        <source>Asking Debian&apos;s security archive</source>
        <translation>Debians Sicherheitsarchiv wird abgefragt</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <extracomment>… failed: …</extracomment>
        <translation>%1 ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>cannot make the cgroup %1</source>
        <translation>die cgroup %1 kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>a process in the jail was frozen</source>
        <translation>ein Prozess im Jail war eingefroren</translation>
    </message>
    <message>
        <source>the jail&apos;s program was killed by signal %1</source>
        <translation>das Programm im Jail wurde durch Signal %1 beendet</translation>
    </message>
    <message>
        <source>the engine stopped renewing the jail&apos;s lease</source>
        <translation>die Engine hat die Lease des Jails nicht mehr verlängert</translation>
    </message>
    <message>
        <source>this program is started by Mayfly, inside a jail</source>
        <translation>dieses Programm wird von Mayfly in einem Jail gestartet</translation>
    </message>
    <message>
        <source>cannot start the jail&apos;s program</source>
        <translation>das Programm im Jail kann nicht gestartet werden</translation>
    </message>
    <message>
        <source>bubblewrap did not answer in time</source>
        <translation>bubblewrap hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>bubblewrap ended</source>
        <translation>bubblewrap wurde beendet</translation>
    </message>
    <message>
        <source>it ended at once</source>
        <translation>es endete sofort</translation>
    </message>
    <message>
        <source>cannot make a jail</source>
        <extracomment>cannot make a jail: …</extracomment>
        <translation>Jail kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>`mayfly doctor` names the cure</source>
        <translation>`mayfly doctor` nennt die Abhilfe</translation>
    </message>
    <message>
        <source>(the jail stopped answering, so its lease lapsed)</source>
        <translation>(das Jail antwortete nicht mehr, daher ist seine Lease verfallen)</translation>
    </message>
    <message>
        <source>%1 belongs to the user that jails run as</source>
        <translation>%1 gehört dem Benutzer, unter dem Jails laufen</translation>
    </message>
    <message>
        <source>cannot make %1 read-only</source>
        <translation>%1 lässt sich nicht schreibschützen</translation>
    </message>
    <message>
        <source>the layer %1 has no command to run</source>
        <translation>der Layer %1 hat keinen ausführbaren Befehl</translation>
    </message>
    <message>
        <source>A script can import it</source>
        <extracomment>A script can import it: mayfly run --with … SCRIPT</extracomment>
        <translation>Ein Skript kann ihn importieren</translation>
    </message>
    <message>
        <source>mayfly run --with %1 SCRIPT</source>
        <extracomment>A script can import it: mayfly run --with … SCRIPT</extracomment>
        <translation>mayfly run --with %1 SKRIPT</translation>
    </message>
    <message>
        <source>the layer %1 has no command %2</source>
        <translation>der Layer %1 hat keinen Befehl %2</translation>
    </message>
    <message>
        <source>the layer %1 has several commands</source>
        <translation>der Layer %1 hat mehrere Befehle</translation>
    </message>
    <message>
        <source>Choose with --entry</source>
        <extracomment>Choose with --entry: ….</extracomment>
        <translation>Wählen Sie mit --entry</translation>
    </message>
    <message>
        <source>the layer %1 was built for %2, and the image %3 has %4</source>
        <translation>der Layer %1 wurde für %2 gebaut, das Image %3 hat aber %4</translation>
    </message>
    <message>
        <source>a run</source>
        <translation>einen Lauf</translation>
    </message>
    <message>
        <source>`mayfly prepare` makes it again</source>
        <translation>`mayfly prepare` erstellt ihn neu</translation>
    </message>
    <message>
        <source>%1 could mean %2 layers</source>
        <translation>%1 kann %2 Layer bezeichnen</translation>
    </message>
    <message>
        <source>Give the version or the digest of one</source>
        <extracomment>Give the version or the digest of one: ….</extracomment>
        <translation>Geben Sie Version oder Hash eines davon an</translation>
    </message>
    <message>
        <source>there is no layer %1</source>
        <translation>es gibt keinen Layer %1</translation>
    </message>
    <message>
        <source>`mayfly layer list` shows the prepared layers</source>
        <translation>`mayfly layer list` zeigt die vorbereiteten Layer</translation>
    </message>
    <message>
        <source>the policy needs %1 vCPUs and %2 MiB for memory and disk, and this host gives all runs together %3 and %4 MiB</source>
        <translation>die Richtlinie braucht %1 vCPUs und %2 MiB für Speicher und Datenträger, dieser Host gibt allen Läufen zusammen aber %3 und %4 MiB</translation>
    </message>
    <message>
        <source>Choose a smaller policy, or raise vcpus or memory_mib in engine.json</source>
        <translation>Wählen Sie eine kleinere Richtlinie oder erhöhen Sie vcpus oder memory_mib in engine.json</translation>
    </message>
    <message>
        <source>the queue of the tenant %1 is full</source>
        <extracomment>the queue of the tenant … is full: … of its runs are waiting</extracomment>
        <translation>die Warteschlange des Mandanten %1 ist voll</translation>
    </message>
    <message>
        <source>%1 of its runs are waiting</source>
        <extracomment>the queue of the tenant … is full: … of its runs are waiting</extracomment>
        <translation>%1 seiner Läufe warten</translation>
    </message>
    <message>
        <source>Try again when some have finished</source>
        <translation>Versuchen Sie es erneut, wenn einige beendet sind</translation>
    </message>
    <message>
        <source>the tools and inputs of live runs would come to more than their budget of %1 MiB</source>
        <translation>Tools und Eingaben der aktiven Läufe würden ihr Budget von %1 MiB überschreiten</translation>
    </message>
    <message>
        <source>New runs are refused</source>
        <extracomment>New runs are refused. See `mayfly quarantine list`.</extracomment>
        <translation>Neue Läufe werden abgelehnt</translation>
    </message>
    <message>
        <source>See `mayfly quarantine list`</source>
        <extracomment>New runs are refused. See `mayfly quarantine list`.</extracomment>
        <translation>Siehe `mayfly quarantine list`</translation>
    </message>
    <message>
        <source>The guest may have been taken over</source>
        <extracomment>The guest may have been taken over. `mayfly engine pause` stops new runs.</extracomment>
        <translation>Der Gast könnte übernommen worden sein</translation>
    </message>
    <message>
        <source>`mayfly engine pause` stops new runs</source>
        <extracomment>The guest may have been taken over. `mayfly engine pause` stops new runs.</extracomment>
        <translation>`mayfly engine pause` stoppt neue Läufe</translation>
    </message>
    <message>
        <source>Find out which caller uses this tenant</source>
        <translation>Finden Sie heraus, welcher Aufrufer diesen Mandanten nutzt</translation>
    </message>
    <message>
        <source>The tool was not run again</source>
        <extracomment>The tool was not run again. `mayfly show` has the run&apos;s record.</extracomment>
        <translation>Das Tool wurde nicht erneut ausgeführt</translation>
    </message>
    <message>
        <source>`mayfly show` has the run&apos;s record</source>
        <extracomment>The tool was not run again. `mayfly show` has the run&apos;s record.</extracomment>
        <translation>`mayfly show` zeigt das Protokoll des Laufs</translation>
    </message>
    <message>
        <source>Run `mayfly doctor`</source>
        <translation>Führen Sie `mayfly doctor` aus</translation>
    </message>
    <message>
        <source>Review this tenant&apos;s tools, or its policy&apos;s limits</source>
        <translation>Prüfen Sie die Tools dieses Mandanten oder die Limits seiner Richtlinie</translation>
    </message>
    <message>
        <source>Nothing was sent there</source>
        <extracomment>Nothing was sent there. Consider why the tool wants to reach it.</extracomment>
        <translation>Dorthin wurde nichts gesendet</translation>
    </message>
    <message>
        <source>Consider why the tool wants to reach it</source>
        <extracomment>Nothing was sent there. Consider why the tool wants to reach it.</extracomment>
        <translation>Klären Sie, warum das Tool dieses Ziel erreichen will</translation>
    </message>
    <message>
        <source>Nothing passed from then on</source>
        <extracomment>Nothing passed from then on. `mayfly show` has the run&apos;s record.</extracomment>
        <translation>Von da an kam nichts mehr durch</translation>
    </message>
    <message>
        <source>Send fewer runs, or raise tenant_queue in engine.json</source>
        <translation>Senden Sie weniger Läufe oder erhöhen Sie tenant_queue in engine.json</translation>
    </message>
    <message>
        <source>New runs are refused while this lasts</source>
        <extracomment>New runs are refused while this lasts. Afterwards run `mayfly evidence verify`.</extracomment>
        <translation>Solange das anhält, werden neue Läufe abgelehnt</translation>
    </message>
    <message>
        <source>Afterwards run `mayfly evidence verify`</source>
        <extracomment>New runs are refused while this lasts. Afterwards run `mayfly evidence verify`.</extracomment>
        <translation>Führen Sie danach `mayfly evidence verify` aus</translation>
    </message>
    <message>
        <source>its path is not in plain form</source>
        <translation>der Pfad ist nicht in Normalform</translation>
    </message>
    <message>
        <source>its name has control characters or is not UTF-8</source>
        <translation>der Name enthält Steuerzeichen oder ist kein UTF-8</translation>
    </message>
    <message>
        <source>it is a symbolic link</source>
        <translation>ist ein symbolischer Link</translation>
    </message>
    <message>
        <source>it is a device, a socket or a pipe, not a regular file</source>
        <translation>ist ein Gerät, ein Socket oder eine Pipe, keine reguläre Datei</translation>
    </message>
    <message>
        <source>there are more files than the policy&apos;s artifact_count of %1</source>
        <translation>es sind mehr Dateien als artifact_count der Richtlinie (%1)</translation>
    </message>
    <message>
        <source>its size of %L1 would pass the policy&apos;s artifact_bytes of %L2</source>
        <translation>die Größe von %L1 würde artifact_bytes der Richtlinie (%L2) überschreiten</translation>
    </message>
    <message>
        <source>the artifacts&apos; paths together would pass the limit of %L1</source>
        <translation>die Pfade der Artefakte würden zusammen das Limit von %L1 überschreiten</translation>
    </message>
    <message>
        <source>its path clashes with another artifact&apos;s</source>
        <translation>der Pfad kollidiert mit dem eines anderen Artefakts</translation>
    </message>
    <message>
        <source>%1 more files and folders were not examined</source>
        <translation>%1 weitere Dateien und Ordner wurden nicht untersucht</translation>
    </message>
    <message>
        <source>it sent other artifact data than was asked for</source>
        <translation>er hat andere Artefaktdaten gesendet als angefordert</translation>
    </message>
    <message>
        <source>%1 more files were refused</source>
        <translation>%1 weitere Dateien wurden abgelehnt</translation>
    </message>
    <message>
        <source>the guest did not send all of it</source>
        <translation>der Gast hat nicht alles gesendet</translation>
    </message>
    <message>
        <source>the policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>version %1 of the policy %2 is installed already</source>
        <translation>Version %1 der Richtlinie %2 ist bereits installiert</translation>
    </message>
    <message>
        <source>Raise its version, or give it a new name</source>
        <translation>Erhöhen Sie die Version oder vergeben Sie einen neuen Namen</translation>
    </message>
    <message>
        <source>the trial</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>a trial must be signed by this home&apos;s own key</source>
        <translation>ein Probelauf muss mit dem eigenen Schlüssel dieses Arbeitsbereichs signiert sein</translation>
    </message>
    <message>
        <source>Start a new trial of the draft here</source>
        <translation>Starten Sie hier einen neuen Probelauf des Entwurfs</translation>
    </message>
    <message>
        <source>New runs are stopped</source>
        <extracomment>…. New runs are stopped; see `mayfly quarantine list`.</extracomment>
        <translation>Neue Läufe sind gestoppt</translation>
    </message>
    <message>
        <source>see `mayfly quarantine list`</source>
        <extracomment>…. New runs are stopped; see `mayfly quarantine list`.</extracomment>
        <translation>siehe `mayfly quarantine list`</translation>
    </message>
    <message>
        <source>something survived teardown</source>
        <extracomment>something survived teardown: …</extracomment>
        <translation>etwas hat den Abbau überdauert</translation>
    </message>
    <message>
        <source>Cleanup is not proven</source>
        <extracomment>Cleanup is not proven: …</extracomment>
        <translation>Die Bereinigung ist nicht nachgewiesen</translation>
    </message>
    <message>
        <source>still quarantined</source>
        <translation>weiterhin in Quarantäne</translation>
    </message>
    <message>
        <source>a release needs a reason</source>
        <translation>eine Freigabe braucht einen Grund</translation>
    </message>
    <message>
        <source>%1 is being cleaned up now</source>
        <translation>%1 wird gerade bereinigt</translation>
    </message>
    <message>
        <source>Try again in a moment</source>
        <translation>Versuchen Sie es gleich noch einmal</translation>
    </message>
    <message>
        <source>%1 is not in quarantine</source>
        <translation>%1 ist nicht in Quarantäne</translation>
    </message>
    <message>
        <source>new runs are stopped, because %1 is in quarantine</source>
        <translation>neue Läufe sind gestoppt, weil %1 in Quarantäne ist</translation>
    </message>
    <message>
        <source>admission is paused</source>
        <extracomment>admission is paused: …</extracomment>
        <translation>die Zulassung ist pausiert</translation>
    </message>
    <message>
        <source>`mayfly engine resume` lets runs in again</source>
        <translation>`mayfly engine resume` lässt Läufe wieder zu</translation>
    </message>
    <message>
        <source>the guest stopped answering before the tool had ended</source>
        <translation>der Gast antwortete nicht mehr, bevor das Tool beendet war</translation>
    </message>
    <message>
        <source>%L1, and then %L2</source>
        <translation>%L1, und danach %L2</translation>
    </message>
    <message>
        <source>its evidence does not read back</source>
        <translation>seine Nachweise lassen sich nicht zurücklesen</translation>
    </message>
    <message>
        <source>a run cannot go from %L1 to %L2</source>
        <translation>ein Lauf kann nicht von %L1 zu %L2 wechseln</translation>
    </message>
    <message>
        <source>the policy %1 grants a secret</source>
        <translation>die Richtlinie %1 gibt ein Secret frei</translation>
    </message>
    <message>
        <source>the gateway did not start</source>
        <translation>das Gateway ist nicht gestartet</translation>
    </message>
    <message>
        <source>the worker&apos;s choice of entry</source>
        <translation>vom Worker gewählter Einstiegspunkt</translation>
    </message>
    <message>
        <source>the engine stopped, or could not write evidence, while the run was %L1</source>
        <translation>die Engine wurde gestoppt oder konnte keine Nachweise schreiben, als der Lauf im Zustand „%L1“ war</translation>
    </message>
    <message>
        <source>the policy %1 was replaced while the run waited</source>
        <translation>die Richtlinie %1 wurde ersetzt, während der Lauf wartete</translation>
    </message>
    <message>
        <source>Run it again</source>
        <translation>Führen Sie ihn erneut aus</translation>
    </message>
    <message>
        <source>Runs of the tenant %1 keep reaching their limits</source>
        <translation>Läufe des Mandanten %1 erreichen wiederholt ihre Limits</translation>
    </message>
    <message>
        <source>Runs keep failing to start</source>
        <extracomment>Runs keep failing to start. The last cause: …</extracomment>
        <translation>Läufe starten wiederholt nicht</translation>
    </message>
    <message>
        <source>The last cause</source>
        <extracomment>Runs keep failing to start. The last cause: …</extracomment>
        <translation>Die letzte Ursache</translation>
    </message>
    <message>
        <source>The run&apos;s VM was lost</source>
        <extracomment>The run&apos;s VM was lost: …</extracomment>
        <translation>Die VM des Laufs ist ausgefallen</translation>
    </message>
    <message>
        <source>The run lost its network</source>
        <extracomment>The run lost its network: …</extracomment>
        <translation>Der Lauf hat sein Netzwerk verloren</translation>
    </message>
    <message>
        <source>%1 tried to reach %2, and was denied</source>
        <translation>%1 wollte %2 erreichen und wurde abgewiesen</translation>
    </message>
    <message>
        <source>there is too little free memory</source>
        <translation>es ist zu wenig Speicher frei</translation>
    </message>
    <message>
        <source>the policy has been replaced</source>
        <translation>die Richtlinie wurde ersetzt</translation>
    </message>
    <message>
        <source>%1 claims to be %L2, and after answering, the server wrote to %3</source>
        <translation>%1 ist angeblich %L2, doch nach der Antwort schrieb der Server in %3</translation>
    </message>
    <message>
        <source>%1 claims to be %L2, and after answering, the server reached for %3</source>
        <translation>%1 ist angeblich %L2, doch nach der Antwort kontaktierte der Server %3</translation>
    </message>
    <message>
        <source>%1 claims to be %L2, and wrote to %3</source>
        <translation>%1 ist angeblich %L2, schrieb aber in %3</translation>
    </message>
    <message>
        <source>%1 claims to be %L2, and reached for %3</source>
        <translation>%1 ist angeblich %L2, kontaktierte aber %3</translation>
    </message>
    <message>
        <source>the server&apos;s instructions</source>
        <translation>den Anweisungen des Servers</translation>
    </message>
    <message>
        <source>the definition of %1</source>
        <translation>der Definition von %1</translation>
    </message>
    <message>
        <source>Characters that a model reads and a person does not see are in %L1</source>
        <translation>Zeichen, die ein Modell liest und ein Mensch nicht sieht, stehen in %L1</translation>
    </message>
    <message>
        <source>The tools are not as they were pinned</source>
        <extracomment>The tools are not as they were pinned: …</extracomment>
        <translation>Die Tools sind nicht so, wie sie gepinnt wurden</translation>
    </message>
    <message>
        <source>the server refused %1</source>
        <extracomment>the server refused …: …</extracomment>
        <translation>der Server hat %1 abgelehnt</translation>
    </message>
    <message>
        <source>the server&apos;s answer to %1 has no result</source>
        <translation>die Antwort des Servers auf %1 enthält kein Ergebnis</translation>
    </message>
    <message>
        <source>the server wants more input for %1, and Mayfly has none to give</source>
        <translation>der Server verlangt weitere Eingaben für %1, die Mayfly nicht hat</translation>
    </message>
    <message>
        <source>the server&apos;s answer to %1 is of the unknown type %2</source>
        <translation>die Antwort des Servers auf %1 hat den unbekannten Typ %2</translation>
    </message>
    <message>
        <source>the server did not answer %L1 within %2 s</source>
        <translation>der Server hat %L1 nicht binnen %2 s beantwortet</translation>
    </message>
    <message>
        <source>the server printed more than the limit of %L1</source>
        <translation>die Ausgabe des Servers überschreitet das Limit von %L1</translation>
    </message>
    <message>
        <source>on the server&apos;s stdout, %L1</source>
        <translation>auf stdout des Servers – %L1</translation>
    </message>
    <message>
        <source>the server exited with status %1 before it answered %L2</source>
        <translation>der Server endete mit Status %1, bevor er %L2 beantwortete</translation>
    </message>
    <message>
        <source>the server had not answered %L1</source>
        <translation>der Server hatte %L1 nicht beantwortet</translation>
    </message>
    <message>
        <source>a message from the server cannot be read</source>
        <extracomment>a message from the server cannot be read: …</extracomment>
        <translation>eine Nachricht des Servers ist nicht lesbar</translation>
    </message>
    <message>
        <source>the server made more requests than the limit of %1</source>
        <translation>die Anfragen des Servers überschreiten das Limit von %1</translation>
    </message>
    <message>
        <source>the server speaks the unknown revision &quot;%1&quot; of the protocol</source>
        <translation>der Server spricht die unbekannte Protokollrevision „%1“</translation>
    </message>
    <message>
        <source>the server does not define %1 as it was pinned, so it was not called</source>
        <translation>der Server definiert %1 nicht wie gepinnt, daher wurde es nicht aufgerufen</translation>
    </message>
    <message>
        <source>the call of %1</source>
        <translation>den Aufruf von %1</translation>
    </message>
    <message>
        <source>its first request</source>
        <translation>seine erste Anfrage</translation>
    </message>
    <message>
        <source>unknown content</source>
        <translation>unbekannter Inhalt</translation>
    </message>
    <message>
        <source>Error %1</source>
        <extracomment>Error …: …</extracomment>
        <translation>Fehler %1</translation>
    </message>
    <message>
        <source>the run %1 has no exchange with an MCP server</source>
        <translation>der Lauf %1 hat keinen Austausch mit einem MCP-Server</translation>
    </message>
    <message>
        <source>the exchange of %1</source>
        <translation>Austausch von %1</translation>
    </message>
    <message>
        <source>the server&apos;s list of tools is larger than the limit of %L1</source>
        <translation>die Tool-Liste des Servers überschreitet das Limit von %L1</translation>
    </message>
    <message>
        <source>the server&apos;s answer to tools/list has no list of tools</source>
        <translation>die Antwort des Servers auf tools/list enthält keine Tool-Liste</translation>
    </message>
    <message>
        <source>the server lists a tool without a name</source>
        <translation>der Server führt ein Tool ohne Namen auf</translation>
    </message>
    <message>
        <source>the server&apos;s list of tools never ends</source>
        <extracomment>the server&apos;s list of tools never ends: its pages go round in a circle</extracomment>
        <translation>die Tool-Liste des Servers endet nie</translation>
    </message>
    <message>
        <source>its pages go round in a circle</source>
        <extracomment>the server&apos;s list of tools never ends: its pages go round in a circle</extracomment>
        <translation>ihre Seiten bilden einen Kreis</translation>
    </message>
    <message>
        <source>the server&apos;s list of tools does not end within the limit of %1 pages</source>
        <translation>die Tool-Liste des Servers endet nicht innerhalb des Limits von %1 Seiten</translation>
    </message>
    <message>
        <source>the server lists the tool %1 twice</source>
        <translation>der Server führt das Tool %1 doppelt auf</translation>
    </message>
    <message>
        <source>%1 needs a value</source>
        <translation>%1 braucht einen Wert</translation>
    </message>
    <message>
        <source>%1 must be a whole number</source>
        <translation>%1 muss eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>%1 must be a number, such as 2.5</source>
        <translation>%1 muss eine Zahl sein, etwa 2.5</translation>
    </message>
    <message>
        <source>%1 must be JSON</source>
        <extracomment>… must be JSON: …</extracomment>
        <translation>%1 muss JSON sein</translation>
    </message>
    <message>
        <source>the pinned tools</source>
        <translation>gepinnte Tools</translation>
    </message>
    <message>
        <source>the server did not list its tools in the run %1</source>
        <translation>der Server hat seine Tools im Lauf %1 nicht aufgelistet</translation>
    </message>
    <message>
        <source>a line is longer than the limit of %L1</source>
        <translation>eine Zeile überschreitet das Limit von %L1</translation>
    </message>
    <message>
        <source>it sent a message out of turn</source>
        <translation>er hat eine Nachricht außer der Reihe gesendet</translation>
    </message>
    <message>
        <source>it reported the impossible exit code %1</source>
        <translation>er hat den unmöglichen Exit-Code %1 gemeldet</translation>
    </message>
    <message>
        <source>the guest reports</source>
        <extracomment>the guest reports: …</extracomment>
        <translation>der Gast meldet</translation>
    </message>
    <message>
        <source>it stopped in the middle of a message</source>
        <translation>er brach mitten in einer Nachricht ab</translation>
    </message>
    <message>
        <source>the guest did not answer in time</source>
        <translation>der Gast hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>the guest did not send its artifacts in time</source>
        <translation>der Gast hat seine Artefakte nicht rechtzeitig gesendet</translation>
    </message>
    <message>
        <source>/dev/kvm is missing, or the jail&apos;s user may not open it</source>
        <translation>/dev/kvm fehlt, oder der Benutzer des Jails darf es nicht öffnen</translation>
    </message>
    <message>
        <source>/dev/kvm opens, but a guest did not boot on it</source>
        <extracomment>/dev/kvm opens, but a guest did not boot on it: …</extracomment>
        <translation>/dev/kvm lässt sich öffnen, aber ein Gast ist darauf nicht gestartet</translation>
    </message>
    <message>
        <source>Inside a VM, turn on nested virtualization</source>
        <extracomment>Inside a VM, turn on nested virtualization. Mayfly tries KVM again after a day, or once the engine is stopped and … is deleted.</extracomment>
        <translation>Aktivieren Sie innerhalb einer VM die verschachtelte Virtualisierung</translation>
    </message>
    <message>
        <source>Mayfly tries KVM again after a day, or once the engine is stopped and %1 is deleted</source>
        <extracomment>Inside a VM, turn on nested virtualization. Mayfly tries KVM again after a day, or once the engine is stopped and … is deleted.</extracomment>
        <translation>Mayfly versucht KVM nach einem Tag erneut, oder sobald die Engine gestoppt und %1 gelöscht ist</translation>
    </message>
    <message>
        <source>isolation is not in force</source>
        <extracomment>isolation is not in force: … is …</extracomment>
        <translation>die Isolation ist nicht in Kraft</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>isolation is not in force: … is …</extracomment>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>%1 (raw), until %2, for %3</source>
        <translation>%1 (Rohdaten), bis %2, für %3</translation>
    </message>
    <message>
        <source>%1, until %2, for %3</source>
        <translation>%1, bis %2, für %3</translation>
    </message>
    <message>
        <source>%1, as %2</source>
        <translation>%1, als %2</translation>
    </message>
    <message>
        <source>the verifier did not see the gateway&apos;s process</source>
        <translation>der Verifier hat den Prozess des Gateways nicht gesehen</translation>
    </message>
    <message>
        <source>cannot name the guest&apos;s channel</source>
        <translation>der Kanal des Gasts lässt sich nicht benennen</translation>
    </message>
    <message>
        <source>host limits</source>
        <translation>Host-Limits</translation>
    </message>
    <message>
        <source>cannot share the template</source>
        <translation>die Vorlage kann nicht geteilt werden</translation>
    </message>
    <message>
        <source>cannot fill the payload drive</source>
        <translation>das Nutzdatenlaufwerk kann nicht befüllt werden</translation>
    </message>
    <message>
        <source>its rehearsal did not end</source>
        <translation>ihr Probestart endete nicht</translation>
    </message>
    <message>
        <source>its rehearsal failed, or reached a limit</source>
        <translation>ihr Probestart ist gescheitert oder hat ein Limit erreicht</translation>
    </message>
    <message>
        <source>the policy %1 requires KVM, but %L2</source>
        <translation>die Richtlinie %1 verlangt KVM, aber %L2</translation>
    </message>
    <message>
        <source>the verifier did not see the VM&apos;s process</source>
        <translation>der Verifier hat den Prozess der VM nicht gesehen</translation>
    </message>
    <message>
        <source>the payload differs from its manifest, as the guest hashed it</source>
        <translation>die Nutzdaten weichen laut Hash des Gasts von ihrem Manifest ab</translation>
    </message>
    <message>
        <source>the VM&apos;s process is gone</source>
        <translation>der Prozess der VM existiert nicht mehr</translation>
    </message>
    <message>
        <source>the VM ended first</source>
        <translation>die VM endete vorher</translation>
    </message>
    <message>
        <source>the guest broke the protocol</source>
        <extracomment>the guest broke the protocol: …</extracomment>
        <translation>der Gast hat das Protokoll verletzt</translation>
    </message>
    <message>
        <source>It may have been taken over</source>
        <extracomment>It may have been taken over; `mayfly engine pause` stops new runs.</extracomment>
        <translation>Er könnte übernommen worden sein</translation>
    </message>
    <message>
        <source>its memory is cut short</source>
        <translation>ihr Speicherabbild ist abgeschnitten</translation>
    </message>
    <message>
        <source>the template differs from what was signed</source>
        <translation>die Vorlage weicht vom Signierten ab</translation>
    </message>
    <message>
        <source>cannot save the template</source>
        <translation>die Vorlage kann nicht gespeichert werden</translation>
    </message>
    <message>
        <source>cannot resolve %1</source>
        <extracomment>cannot resolve …: …</extracomment>
        <translation>%1 lässt sich nicht auflösen</translation>
    </message>
    <message>
        <source>cannot set up a socket</source>
        <translation>Socket kann nicht eingerichtet werden</translation>
    </message>
    <message>
        <source>cannot connect to %1</source>
        <translation>keine Verbindung zu %1 möglich</translation>
    </message>
    <message>
        <source>no answer came in time</source>
        <extracomment>cannot resolve …: no answer came in time</extracomment>
        <translation>es kam nicht rechtzeitig eine Antwort</translation>
    </message>
    <message>
        <source>it reported an impossible destination</source>
        <translation>er hat ein unmögliches Ziel gemeldet</translation>
    </message>
    <message>
        <source>there is no gateway</source>
        <translation>es gibt kein Gateway</translation>
    </message>
    <message>
        <source>it went past the limit of connections</source>
        <translation>das Limit der Verbindungen wurde überschritten</translation>
    </message>
    <message>
        <source>it was only looked up, and no query left the VM</source>
        <translation>der Name wurde nur aufgelöst, und keine Abfrage hat die VM verlassen</translation>
    </message>
    <message>
        <source>it used UDP, which no policy carries</source>
        <translation>es wurde UDP genutzt, das keine Richtlinie durchlässt</translation>
    </message>
    <message>
        <source>it is the VM&apos;s own address, and nothing listened there</source>
        <translation>das ist die eigene Adresse der VM, und dort lauschte nichts</translation>
    </message>
    <message>
        <source>it failed within the VM, which has no route and no IPv6</source>
        <translation>der Versuch scheiterte in der VM, die weder Route noch IPv6 hat</translation>
    </message>
    <message>
        <source>too many connections are open at once</source>
        <translation>zu viele Verbindungen sind gleichzeitig offen</translation>
    </message>
    <message>
        <source>it reported on a connection that it does not have</source>
        <extracomment>the gateway broke the protocol: it reported on a connection that it does not have</extracomment>
        <translation>er hat über eine Verbindung berichtet, die er nicht hat</translation>
    </message>
    <message>
        <source>the run reached its limit of %L1</source>
        <translation>der Lauf hat sein Limit von %L1 erreicht</translation>
    </message>
    <message>
        <source>the tool ended first</source>
        <translation>das Tool endete vorher</translation>
    </message>
    <message>
        <source>the request does not say which server its tools are pinned for</source>
        <translation>die Anfrage nennt nicht, für welchen Server ihre Tools gepinnt sind</translation>
    </message>
    <message>
        <source>the timeout must be from 0 to %1 seconds</source>
        <translation>das Zeitlimit muss zwischen 0 und %1 Sekunden liegen</translation>
    </message>
    <message>
        <source>there are more calls than the limit of %1</source>
        <translation>die Zahl der Aufrufe überschreitet das Limit von %1</translation>
    </message>
    <message>
        <source>the calls come to more than the limit of %L1</source>
        <translation>die Aufrufe überschreiten zusammen das Limit von %L1</translation>
    </message>
    <message>
        <source>a call needs the name of a tool</source>
        <translation>ein Aufruf braucht den Namen eines Tools</translation>
    </message>
    <message>
        <source>the arguments of %1</source>
        <translation>Argumente von %1</translation>
    </message>
    <message>
        <source>cannot read %1</source>
        <translation>%1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>the root folder cannot be a tool or an input</source>
        <translation>der Wurzelordner kann weder Tool noch Eingabe sein</translation>
    </message>
    <message>
        <source>%1 and %2 would both be /workspace/input/%3</source>
        <translation>%1 und %2 wären beide /workspace/input/%3</translation>
    </message>
    <message>
        <source>Rename one, or give the folder that holds it</source>
        <translation>Benennen Sie eines um oder übergeben Sie den Ordner, der es enthält</translation>
    </message>
    <message>
        <source>the script</source>
        <translation>das Skript</translation>
    </message>
    <message>
        <source>%1 is a device, a socket or a pipe, not a file</source>
        <translation>%1 ist ein Gerät, ein Socket oder eine Pipe, keine Datei</translation>
    </message>
    <message>
        <source>the tool and its inputs come to more than the limit of %L1</source>
        <translation>das Tool und seine Eingaben überschreiten zusammen das Limit von %L1</translation>
    </message>
    <message>
        <source>the tool and its inputs come to more than the limit of %1 files and folders</source>
        <translation>das Tool und seine Eingaben überschreiten zusammen das Limit von %1 Dateien und Ordnern</translation>
    </message>
    <message>
        <source>the request has no tool</source>
        <translation>die Anfrage enthält kein Tool</translation>
    </message>
    <message>
        <source>the %L1 must be 1 to %2 bytes of printable text</source>
        <translation>%L1 muss aus 1 bis %2 Byte druckbarem Text bestehen</translation>
    </message>
    <message>
        <source>the tenant</source>
        <translation>der Mandant</translation>
    </message>
    <message>
        <source>the draft is larger than the limit of %L1</source>
        <translation>der Entwurf überschreitet das Limit von %L1</translation>
    </message>
    <message>
        <source>task id</source>
        <translation>die Aufgaben-ID</translation>
    </message>
    <message>
        <source>idempotency key</source>
        <translation>der Idempotenzschlüssel</translation>
    </message>
    <message>
        <source>name of the called tool</source>
        <translation>der Name des aufgerufenen Tools</translation>
    </message>
    <message>
        <source>an MCP server cannot have a terminal</source>
        <translation>ein MCP-Server kann kein Terminal haben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid name for an environment variable</source>
        <translation>„%1“ ist kein gültiger Name für eine Umgebungsvariable</translation>
    </message>
    <message>
        <source>an argument or a variable holds a NUL byte, or is longer than the limit of %1 bytes</source>
        <translation>ein Argument oder eine Variable enthält ein NUL-Byte oder überschreitet das Limit von %1 Byte</translation>
    </message>
    <message>
        <source>the arguments and the environment come to more than the limit of %L1</source>
        <translation>Argumente und Umgebung überschreiten zusammen das Limit von %L1</translation>
    </message>
    <message>
        <source>tool %1</source>
        <translation>Tool %1</translation>
    </message>
    <message>
        <source>its path is longer than the limit of %1 bytes</source>
        <translation>der Pfad überschreitet das Limit von %1 Byte</translation>
    </message>
    <message>
        <source>its path is absolute</source>
        <translation>der Pfad ist absolut</translation>
    </message>
    <message>
        <source>its path holds a NUL byte</source>
        <translation>der Pfad enthält ein NUL-Byte</translation>
    </message>
    <message>
        <source>its path climbs out with &quot;..&quot;</source>
        <translation>der Pfad führt mit „..“ hinaus</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1 folders</source>
        <translation>tiefer verschachtelt als das Limit von %1 Ordnern</translation>
    </message>
    <message>
        <source>a name in its path is longer than the limit of %1 bytes</source>
        <translation>ein Name im Pfad überschreitet das Limit von %1 Byte</translation>
    </message>
    <message>
        <source>it is a link that leads outside, to %1</source>
        <translation>ist ein Link, der hinausführt, nach %1</translation>
    </message>
    <message>
        <source>its path goes through %1, which is a link or a file</source>
        <translation>der Pfad führt durch %1, und das ist ein Link oder eine Datei</translation>
    </message>
    <message>
        <source>a public address</source>
        <translation>eine öffentliche Adresse</translation>
    </message>
    <message>
        <source>a loopback address</source>
        <translation>eine Loopback-Adresse</translation>
    </message>
    <message>
        <source>a private address</source>
        <translation>eine private Adresse</translation>
    </message>
    <message>
        <source>a cloud&apos;s metadata service</source>
        <translation>ein Metadatendienst einer Cloud</translation>
    </message>
    <message>
        <source>a link-local address</source>
        <translation>eine Link-Local-Adresse</translation>
    </message>
    <message>
        <source>a multicast address</source>
        <translation>eine Multicast-Adresse</translation>
    </message>
    <message>
        <source>an unspecified address</source>
        <translation>eine unspezifizierte Adresse</translation>
    </message>
    <message>
        <source>a reserved address</source>
        <translation>eine reservierte Adresse</translation>
    </message>
    <message>
        <source>a shared address</source>
        <translation>eine gemeinsam genutzte Adresse</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>ein Name</translation>
    </message>
    <message>
        <source>adds %L1</source>
        <translation>ergänzt %L1</translation>
    </message>
    <message>
        <source>drops %L1</source>
        <translation>streicht %L1</translation>
    </message>
    <message>
        <source>drops %1</source>
        <translation>streicht %1</translation>
    </message>
    <message>
        <source>only HTTP</source>
        <extracomment>…: only HTTP → raw</extracomment>
        <translation>nur HTTP</translation>
    </message>
    <message>
        <source>until %1</source>
        <extracomment>…: until … → …</extracomment>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>adds %1</source>
        <translation>ergänzt %1</translation>
    </message>
    <message>
        <source>drops %1, leaving %L2</source>
        <translation>streicht %1, übrig bleibt %L2</translation>
    </message>
    <message>
        <source>no change in meaning</source>
        <translation>keine inhaltliche Änderung</translation>
    </message>
    <message>
        <source>network.allow[%1] lists %2 a second time</source>
        <translation>network.allow[%1] führt %2 ein zweites Mal auf</translation>
    </message>
    <message>
        <source>Keep one of them</source>
        <translation>Behalten Sie einen der Einträge</translation>
    </message>
    <message>
        <source>host is %1, which has no exception, or only a raw one</source>
        <translation>host ist %1, wofür es keine oder nur eine Rohdaten-Ausnahme gibt</translation>
    </message>
    <message>
        <source>List it in network.allow, and not as raw</source>
        <translation>Führen Sie ihn in network.allow auf, und nicht als Rohdaten</translation>
    </message>
    <message>
        <source>variable is %1, which the policy sets already</source>
        <translation>variable ist %1, was die Richtlinie bereits setzt</translation>
    </message>
    <message>
        <source>Give each grant a variable of its own</source>
        <translation>Geben Sie jeder Freigabe eine eigene Variable</translation>
    </message>
    <message>
        <source>secrets can be granted only when network.mode is allow</source>
        <translation>secrets lassen sich nur freigeben, wenn network.mode allow ist</translation>
    </message>
    <message>
        <source>Change the mode, or remove the grants</source>
        <translation>Ändern Sie den Modus oder entfernen Sie die Freigaben</translation>
    </message>
    <message>
        <source>behaviour.decoys needs the trace, which is what sees a decoy being read</source>
        <translation>behaviour.decoys braucht den Trace, denn nur er sieht das Lesen eines Köders</translation>
    </message>
    <message>
        <source>Turn on behaviour.trace, or turn off the decoys</source>
        <translation>Schalten Sie behaviour.trace ein oder die Köder aus</translation>
    </message>
    <message>
        <source>a Python script</source>
        <translation>Python-Skript</translation>
    </message>
    <message>
        <source>a Node.js script</source>
        <translation>Node.js-Skript</translation>
    </message>
    <message>
        <source>a shell script</source>
        <translation>Shell-Skript</translation>
    </message>
    <message>
        <source>a native program</source>
        <translation>natives Programm</translation>
    </message>
    <message>
        <source>start as %L1, and run any program of its image</source>
        <translation>als %L1 starten und jedes Programm seines Images ausführen</translation>
    </message>
    <message>
        <source>start as %L1</source>
        <translation>als %L1 starten</translation>
    </message>
    <message>
        <source>be run by any tenant</source>
        <translation>von irgendeinem Mandanten ausgeführt werden</translation>
    </message>
    <message>
        <source>be run by the tenant %L1, until %2</source>
        <translation>bis %2 vom Mandanten %L1 ausgeführt werden</translation>
    </message>
    <message>
        <source>be run by the tenant %L1</source>
        <translation>vom Mandanten %L1 ausgeführt werden</translation>
    </message>
    <message>
        <source>run for %L1, using %L2 of CPU time on %3 virtual CPU</source>
        <translation>%L1 lang laufen und %L2 CPU-Zeit auf %3 virtuellen CPU nutzen</translation>
    </message>
    <message>
        <source>run for %L1, using %L2 of CPU time on %3 virtual CPUs</source>
        <translation>%L1 lang laufen und %L2 CPU-Zeit auf %3 virtuellen CPUs nutzen</translation>
    </message>
    <message>
        <source>use %L1 of memory and %2 process</source>
        <translation>%L1 Speicher und %2 Prozess nutzen</translation>
    </message>
    <message>
        <source>use %L1 of memory and %2 processes or threads</source>
        <translation>%L1 Speicher und %2 Prozesse oder Threads nutzen</translation>
    </message>
    <message>
        <source>print %L1</source>
        <translation>%L1 ausgeben</translation>
    </message>
    <message>
        <source>print anything</source>
        <translation>irgendetwas ausgeben</translation>
    </message>
    <message>
        <source>hand back %1 file, of %L2 in all</source>
        <translation>%1 Datei von insgesamt %L2 zurückgeben</translation>
    </message>
    <message>
        <source>hand back %1 files, of %L2 in all</source>
        <translation>%1 Dateien von insgesamt %L2 zurückgeben</translation>
    </message>
    <message>
        <source>hand back files</source>
        <translation>Dateien zurückgeben</translation>
    </message>
    <message>
        <source>simulated network</source>
        <translation>simuliertes Netzwerk</translation>
    </message>
    <message>
        <source>no network</source>
        <translation>kein Netzwerk</translation>
    </message>
    <message>
        <source>%1 allowed host</source>
        <translation>%1 erlaubter Host</translation>
    </message>
    <message>
        <source>%1 allowed hosts</source>
        <translation>%1 erlaubte Hosts</translation>
    </message>
    <message>
        <source>with %1 connection and %L2 in all</source>
        <translation>mit insgesamt %1 Verbindung und %L2</translation>
    </message>
    <message>
        <source>with %1 connections and %L2 in all</source>
        <translation>mit insgesamt %1 Verbindungen und %L2</translation>
    </message>
    <message>
        <source>talk to a simulated network, which nothing leaves, %L1</source>
        <translation>mit einem simulierten Netzwerk sprechen, aus dem nichts hinausgeht, %L1</translation>
    </message>
    <message>
        <source>reach %1, %L2</source>
        <translation>Verbindung aufnehmen zu %1, %L2</translation>
    </message>
    <message>
        <source>reach any other host or port</source>
        <translation>einen anderen Host oder Port erreichen</translation>
    </message>
    <message>
        <source>reach any real network</source>
        <translation>ein echtes Netzwerk erreichen</translation>
    </message>
    <message>
        <source>reach any network</source>
        <translation>ein Netzwerk erreichen</translation>
    </message>
    <message>
        <source>use the secret %1 at %2, without seeing it</source>
        <translation>das Secret %1 bei %2 nutzen, ohne es zu sehen</translation>
    </message>
    <message>
        <source>%L1, %L2, %L3, decoys</source>
        <translation>%L1, %L2, %L3, Köder</translation>
    </message>
    <message>
        <source>%1, raw, until %2</source>
        <translation>%1, Rohdaten, bis %2</translation>
    </message>
    <message>
        <source>%1 until %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 to %2 in %3, as $%4</source>
        <translation>%1 an %2 in %3, als $%4</translation>
    </message>
    <message>
        <source>No reason given (no owner; review on %1)</source>
        <translation>Kein Grund angegeben (niemand zuständig; Prüfung am %1)</translation>
    </message>
    <message>
        <source>No reason given (no owner; no review date)</source>
        <translation>Kein Grund angegeben (niemand zuständig; kein Prüftermin)</translation>
    </message>
    <message>
        <source>No reason given (owner: %1; review on %2)</source>
        <translation>Kein Grund angegeben (zuständig: %1; Prüfung am %2)</translation>
    </message>
    <message>
        <source>No reason given (owner: %1; no review date)</source>
        <translation>Kein Grund angegeben (zuständig: %1; kein Prüftermin)</translation>
    </message>
    <message>
        <source>%L1 (no owner; review on %2)</source>
        <translation>%L1 (niemand zuständig; Prüfung am %2)</translation>
    </message>
    <message>
        <source>%L1 (no owner; no review date)</source>
        <translation>%L1 (niemand zuständig; kein Prüftermin)</translation>
    </message>
    <message>
        <source>%L1 (owner: %2; review on %3)</source>
        <translation>%L1 (zuständig: %2; Prüfung am %3)</translation>
    </message>
    <message>
        <source>%L1 (owner: %2; no review date)</source>
        <translation>%L1 (zuständig: %2; kein Prüftermin)</translation>
    </message>
    <message>
        <source>see the host&apos;s files, variables or secrets</source>
        <translation>Dateien, Variablen oder Secrets des Hosts sehen</translation>
    </message>
    <message>
        <source>become root, or change its image or its inputs</source>
        <translation>root werden oder sein Image oder seine Eingaben ändern</translation>
    </message>
    <message>
        <source>be given any environment variable by its caller</source>
        <translation>vom Aufrufer beliebige Umgebungsvariablen erhalten</translation>
    </message>
    <message>
        <source>be given the variable %L1 by its caller</source>
        <translation>vom Aufrufer die Variable %L1 erhalten</translation>
    </message>
    <message>
        <source>run with the trace switched off</source>
        <translation>mit abgeschaltetem Trace laufen</translation>
    </message>
    <message>
        <source>be given a terminal</source>
        <translation>ein Terminal erhalten</translation>
    </message>
    <message>
        <source>run under software emulation, where there is no KVM</source>
        <translation>unter Software-Emulation laufen, wo KVM fehlt</translation>
    </message>
    <message>
        <source>start in a clone of a template</source>
        <translation>im Klon einer Vorlage starten</translation>
    </message>
    <message>
        <source>must be a header&apos;s name, not &quot;%1&quot;</source>
        <translation>muss der Name eines Headers sein, nicht „%1“</translation>
    </message>
    <message>
        <source>Write only the name, such as Authorization</source>
        <extracomment>Write only the name, such as Authorization. The tool writes any word such as Bearer.</extracomment>
        <translation>Schreiben Sie nur den Namen, etwa Authorization</translation>
    </message>
    <message>
        <source>The tool writes any word such as Bearer</source>
        <extracomment>Write only the name, such as Authorization. The tool writes any word such as Bearer.</extracomment>
        <translation>Ein Wort wie Bearer schreibt das Tool selbst</translation>
    </message>
    <message>
        <source>is %1, which frames or routes a request and cannot carry a secret</source>
        <translation>ist %1, was eine Anfrage rahmt oder leitet und kein Secret tragen kann</translation>
    </message>
    <message>
        <source>1 to 64 letters, digits and ._:- and begin with a letter or digit</source>
        <translation>eine Folge von 1 bis 64 Buchstaben, Ziffern und ._:- mit einem Buchstaben oder einer Ziffer am Anfang</translation>
    </message>
    <message>
        <source>and 64 lower-case hex digits</source>
        <extracomment>sha256: and 64 lower-case hex digits</extracomment>
        <translation>und 64 kleingeschriebene Hexziffern</translation>
    </message>
    <message>
        <source>a date such as 2030-01-31, or a time such as 2030-01-31T12:00:00Z</source>
        <translation>ein Datum wie 2030-01-31 oder ein Zeitpunkt wie 2030-01-31T12:00:00Z</translation>
    </message>
    <message>
        <source>letters, digits and _ and not begin with a digit</source>
        <translation>eine Folge von Buchstaben, Ziffern und _ ohne Ziffer am Anfang</translation>
    </message>
    <message>
        <source>a variable&apos;s name, the start of one followed by *, or * alone</source>
        <translation>ein Variablenname, dessen Anfang gefolgt von * oder nur *</translation>
    </message>
    <message>
        <source>text without a NUL byte</source>
        <translation>Text ohne NUL-Byte</translation>
    </message>
    <message>
        <source>text that is not blank</source>
        <translation>ein nicht leerer Text</translation>
    </message>
    <message>
        <source>one host&apos;s name or address, without a wildcard</source>
        <translation>Name oder Adresse genau eines Hosts, ohne Platzhalter</translation>
    </message>
    <message>
        <source>the name of a header that does not frame or route a request</source>
        <translation>der Name eines Headers, der keine Anfrage rahmt oder leitet,</translation>
    </message>
    <message>
        <source>Left out, as a decoy was sent there</source>
        <extracomment>Left out, as a decoy was sent there: ….</extracomment>
        <translation>Weggelassen, da ein Köder dorthin gesendet wurde</translation>
    </message>
    <message>
        <source>Left out, as no policy can allow it</source>
        <extracomment>Left out, as no policy can allow it: ….</extracomment>
        <translation>Weggelassen, da keine Richtlinie es erlauben kann</translation>
    </message>
    <message>
        <source>The tool tried %1 hosts and ports</source>
        <extracomment>The tool tried … hosts and ports. Only the first … were considered.</extracomment>
        <translation>Das Tool hat %1 Hosts und Ports versucht</translation>
    </message>
    <message>
        <source>Only the first %1 were considered</source>
        <extracomment>The tool tried … hosts and ports. Only the first … were considered.</extracomment>
        <translation>Nur die ersten %1 wurden berücksichtigt</translation>
    </message>
    <message>
        <source>Fitted to the run %1</source>
        <translation>Angepasst an den Lauf %1</translation>
    </message>
    <message>
        <source>This run has a finding of high severity</source>
        <translation>Dieser Lauf hat einen Befund mit hohem Schweregrad</translation>
    </message>
    <message>
        <source>The tool failed or met a limit, so it may need more than it used</source>
        <translation>Das Tool ist gescheitert oder an ein Limit gestoßen, braucht also vielleicht mehr, als es verbraucht hat</translation>
    </message>
    <message>
        <source>List each host</source>
        <extracomment>List each host. There are no wildcards, as a tool could hide data in the names that it makes up.</extracomment>
        <translation>Führen Sie jeden Host einzeln auf</translation>
    </message>
    <message>
        <source>There are no wildcards, as a tool could hide data in the names that it makes up</source>
        <extracomment>List each host. There are no wildcards, as a tool could hide data in the names that it makes up.</extracomment>
        <translation>Es gibt keine Platzhalter, da ein Tool Daten in selbst erdachten Namen verstecken könnte</translation>
    </message>
    <message>
        <source>Write an international name in its ASCII form, which has xn-- in it</source>
        <translation>Schreiben Sie einen internationalen Namen in seiner ASCII-Form, die xn-- enthält</translation>
    </message>
    <message>
        <source>List each address</source>
        <extracomment>List each address. There are no ranges.</extracomment>
        <translation>Führen Sie jede Adresse einzeln auf</translation>
    </message>
    <message>
        <source>There are no ranges</source>
        <extracomment>List each address. There are no ranges.</extracomment>
        <translation>Es gibt keine Bereiche</translation>
    </message>
    <message>
        <source>Write only %1 here</source>
        <extracomment>Write only … here. Its port, …, goes in the exception&apos;s port.</extracomment>
        <translation>Schreiben Sie hier nur %1</translation>
    </message>
    <message>
        <source>Its port, %1, goes in the exception&apos;s port</source>
        <extracomment>Write only … here. Its port, …, goes in the exception&apos;s port.</extracomment>
        <translation>Der Port %1 gehört in das Port-Feld der Ausnahme</translation>
    </message>
    <message>
        <source>Write a name such as api.example.test, or an address</source>
        <translation>Schreiben Sie einen Namen wie api.example.test oder eine Adresse</translation>
    </message>
    <message>
        <source>must be a host&apos;s name or address, not &quot;%1&quot;</source>
        <translation>muss Name oder Adresse eines Hosts sein, nicht „%1“</translation>
    </message>
    <message>
        <source>is %L1 (%2), which can never be listed</source>
        <translation>ist %L1 (%2) und kann nie aufgeführt werden</translation>
    </message>
    <message>
        <source>must be four plain numbers, not &quot;%1&quot;</source>
        <translation>muss aus vier einfachen Zahlen bestehen, nicht „%1“</translation>
    </message>
    <message>
        <source>As it stands it means %1</source>
        <translation>So geschrieben bedeutet es %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a host&apos;s name or address</source>
        <translation>„%1“ ist weder Name noch Adresse eines Hosts</translation>
    </message>
    <message>
        <source>%1 needs a port from 1 to 65535</source>
        <translation>%1 braucht einen Port von 1 bis 65535</translation>
    </message>
    <message>
        <source>the policy simulates the network</source>
        <translation>die Richtlinie simuliert das Netzwerk</translation>
    </message>
    <message>
        <source>it is %L1, which no policy can allow</source>
        <translation>das ist %L1, was keine Richtlinie erlauben kann</translation>
    </message>
    <message>
        <source>the policy allows no network</source>
        <translation>die Richtlinie erlaubt kein Netzwerk</translation>
    </message>
    <message>
        <source>it is not a host&apos;s name or address</source>
        <translation>das ist weder Name noch Adresse eines Hosts</translation>
    </message>
    <message>
        <source>%1 is not listed</source>
        <translation>%1 ist nicht aufgeführt</translation>
    </message>
    <message>
        <source>the exception for %1 has no expiry</source>
        <translation>die Ausnahme für %1 ist unbefristet</translation>
    </message>
    <message>
        <source>the exception for %1 expired at %2</source>
        <translation>die Ausnahme für %1 ist am %2 abgelaufen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an address</source>
        <translation>„%1“ ist keine Adresse</translation>
    </message>
    <message>
        <source>%1 resolves to %2, %L3</source>
        <translation>%1 wird zu %2 aufgelöst, das ist %L3</translation>
    </message>
    <message>
        <source>%L1, which no policy can allow</source>
        <translation>%L1, was keine Richtlinie erlauben kann</translation>
    </message>
    <message>
        <source>%L1, and %L2</source>
        <translation>%L1, und %L2</translation>
    </message>
    <message>
        <source>%L1, whose own exception is not raw</source>
        <translation>%L1, deren eigene Ausnahme keine Rohdaten erlaubt</translation>
    </message>
    <message>
        <source>it expired at %1</source>
        <translation>am %1 abgelaufen</translation>
    </message>
    <message>
        <source>Sign a higher version with a later date</source>
        <translation>Signieren Sie eine höhere Version mit späterem Datum</translation>
    </message>
    <message>
        <source>%L1 must be 1 to 64 letters, digits and ._:- and begin with a letter or digit, not &quot;%2&quot;</source>
        <translation>%L1 muss aus 1 bis 64 Buchstaben, Ziffern und ._:- bestehen und mit einem Buchstaben oder einer Ziffer beginnen, nicht „%2“</translation>
    </message>
    <message>
        <source>Name and version</source>
        <translation>Name und Version</translation>
    </message>
    <message>
        <source>Runtime and image</source>
        <translation>Runtime und Image</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limits</translation>
    </message>
    <message>
        <source>Workspace and artifacts</source>
        <translation>Arbeitsordner und Artefakte</translation>
    </message>
    <message>
        <source>The tool and its inputs are read-only</source>
        <extracomment>The tool and its inputs are read-only. Files that it leaves in /workspace/output are its artifacts.</extracomment>
        <translation>Das Tool und seine Eingaben sind schreibgeschützt</translation>
    </message>
    <message>
        <source>Files that it leaves in /workspace/output are its artifacts</source>
        <extracomment>The tool and its inputs are read-only. Files that it leaves in /workspace/output are its artifacts.</extracomment>
        <translation>Dateien, die es in /workspace/output hinterlässt, sind seine Artefakte</translation>
    </message>
    <message>
        <source>Identity and environment</source>
        <translation>Identität und Umgebung</translation>
    </message>
    <message>
        <source>The tool is never root, has no capabilities and cannot gain any</source>
        <translation>Das Tool ist nie root, hat keine Capabilities und kann keine erlangen</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>The VM has no network card, and no policy can give it one</source>
        <extracomment>The VM has no network card, and no policy can give it one. Connections go to a gateway on the host.</extracomment>
        <translation>Die VM hat keine Netzwerkkarte, und keine Richtlinie kann ihr eine geben</translation>
    </message>
    <message>
        <source>Connections go to a gateway on the host</source>
        <extracomment>The VM has no network card, and no policy can give it one. Connections go to a gateway on the host.</extracomment>
        <translation>Verbindungen gehen an ein Gateway auf dem Host</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>Secrets</translation>
    </message>
    <message>
        <source>A tool never holds a secret, and sees none of the host&apos;s files or variables</source>
        <extracomment>A tool never holds a secret, and sees none of the host&apos;s files or variables. Do not put a value in a policy: whoever reads the evidence can read the policy.</extracomment>
        <translation>Ein Tool hält nie ein Secret und sieht weder Dateien noch Variablen des Hosts</translation>
    </message>
    <message>
        <source>Do not put a value in a policy</source>
        <extracomment>A tool never holds a secret, and sees none of the host&apos;s files or variables. Do not put a value in a policy: whoever reads the evidence can read the policy.</extracomment>
        <translation>Schreiben Sie keinen Wert in eine Richtlinie</translation>
    </message>
    <message>
        <source>whoever reads the evidence can read the policy</source>
        <extracomment>A tool never holds a secret, and sees none of the host&apos;s files or variables. Do not put a value in a policy: whoever reads the evidence can read the policy.</extracomment>
        <translation>wer die Nachweise liest, kann auch die Richtlinie lesen</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>What a tool is seen to do never changes the outcome of its run</source>
        <translation>Das beobachtete Verhalten eines Tools ändert nie das Ergebnis seines Laufs</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Nachweise</translation>
    </message>
    <message>
        <source>Every run leaves signed receipts, its output, its artifacts and the digests of all that it was given</source>
        <translation>Jeder Lauf hinterlässt signierte Belege, seine Ausgabe, seine Artefakte und die Hashes von allem, was er erhalten hat</translation>
    </message>
    <message>
        <source>Loosenings</source>
        <translation>Lockerungen</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>A name, or an address</source>
        <extracomment>A name, or an address. Case and a final dot do not count.</extracomment>
        <translation>Ein Name oder eine Adresse</translation>
    </message>
    <message>
        <source>Case and a final dot do not count</source>
        <extracomment>A name, or an address. Case and a final dot do not count.</extracomment>
        <translation>Großschreibung und ein abschließender Punkt zählen nicht</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>The TCP port</source>
        <translation>Der TCP-Port</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>Pass any bytes unread</source>
        <extracomment>Pass any bytes unread. Otherwise only HTTP and HTTPS pass, and only for this host.</extracomment>
        <translation>Beliebige Bytes ungelesen durchlassen</translation>
    </message>
    <message>
        <source>Otherwise only HTTP and HTTPS pass, and only for this host</source>
        <extracomment>Pass any bytes unread. Otherwise only HTTP and HTTPS pass, and only for this host.</extracomment>
        <translation>Sonst passieren nur HTTP und HTTPS, und nur für diesen Host</translation>
    </message>
    <message>
        <source>Justification</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>It says why a tool needs this host</source>
        <translation>Sie sagt, wozu ein Tool diesen Host braucht</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>It says who answers for the exception</source>
        <translation>Wer die Ausnahme verantwortet</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>Läuft ab</translation>
    </message>
    <message>
        <source>From that date the exception matches nothing</source>
        <translation>Ab diesem Datum greift die Ausnahme nicht mehr</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>Secret</translation>
    </message>
    <message>
        <source>The name that the secret is stored under</source>
        <translation>Der Name, unter dem das Secret gespeichert ist</translation>
    </message>
    <message>
        <source>The only host that receives it, which needs an exception that is not raw</source>
        <translation>Der einzige Host, der es erhält; er braucht eine Ausnahme ohne Rohdaten</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Where the tool finds the placeholder</source>
        <extracomment>Where the tool finds the placeholder. No caller can set it.</extracomment>
        <translation>Wo das Tool den Platzhalter findet</translation>
    </message>
    <message>
        <source>No caller can set it</source>
        <extracomment>Where the tool finds the placeholder. No caller can set it.</extracomment>
        <translation>Kein Aufrufer kann sie setzen</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>The only header in which the placeholder is replaced</source>
        <translation>Der einzige Header, in dem der Platzhalter ersetzt wird</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>The version of the policy format</source>
        <translation>Die Version des Richtlinienformats</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>What callers choose it by</source>
        <translation>Unter diesem Namen wählen Aufrufer sie</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>It only rises</source>
        <extracomment>It only rises: a home refuses a version older than one that it has seen.</extracomment>
        <translation>Sie steigt nur</translation>
    </message>
    <message>
        <source>a home refuses a version older than one that it has seen</source>
        <extracomment>It only rises: a home refuses a version older than one that it has seen.</extracomment>
        <translation>ein Arbeitsbereich lehnt Versionen ab, die älter sind als eine bereits gesehene</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>What it is for, in a line</source>
        <translation>Ihr Zweck, in einer Zeile</translation>
    </message>
    <message>
        <source>From then on, no run can use it</source>
        <translation>Von da an kann kein Lauf sie nutzen</translation>
    </message>
    <message>
        <source>A date means its first moment in UTC</source>
        <translation>Ein Datum meint seinen Beginn in UTC</translation>
    </message>
    <message>
        <source>Tenants</source>
        <translation>Mandanten</translation>
    </message>
    <message>
        <source>Who may use it</source>
        <extracomment>Who may use it. The console&apos;s runs are those of the tenant local.</extracomment>
        <translation>Wer sie nutzen darf</translation>
    </message>
    <message>
        <source>The console&apos;s runs are those of the tenant local</source>
        <extracomment>Who may use it. The console&apos;s runs are those of the tenant local.</extracomment>
        <translation>Die Läufe der Konsole gehören zum Mandanten local</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>The system that the VM boots, pinned by its digest</source>
        <translation>Das System, das die VM startet, gepinnt über seinen Hash</translation>
    </message>
    <message>
        <source>Runtimes</source>
        <translation>Runtimes</translation>
    </message>
    <message>
        <source>How a tool may start</source>
        <extracomment>How a tool may start. It does not limit what that goes on to run.</extracomment>
        <translation>Wie ein Tool starten darf</translation>
    </message>
    <message>
        <source>It does not limit what that goes on to run</source>
        <extracomment>How a tool may start. It does not limit what that goes on to run.</extracomment>
        <translation>Was es danach ausführt, wird dadurch nicht begrenzt</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Let a caller give the tool a terminal</source>
        <translation>Ein Aufrufer darf dem Tool ein Terminal geben</translation>
    </message>
    <message>
        <source>Require KVM</source>
        <translation>KVM verlangen</translation>
    </message>
    <message>
        <source>Refuse software emulation, which QEMU does not treat as a security boundary</source>
        <translation>Software-Emulation ablehnen, die QEMU nicht als Sicherheitsgrenze betrachtet</translation>
    </message>
    <message>
        <source>Require a cold boot</source>
        <translation>Kaltstart verlangen</translation>
    </message>
    <message>
        <source>Slower, but clones of a template share the kernel&apos;s address layout and clean pages</source>
        <translation>Langsamer, aber Klone einer Vorlage teilen das Adresslayout des Kernels und unveränderte Seiten</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>At this limit the run is timed out</source>
        <translation>An diesem Limit läuft die Zeit des Laufs ab</translation>
    </message>
    <message>
        <source>The engine counts from the tool&apos;s start</source>
        <translation>Die Engine zählt ab dem Start des Tools</translation>
    </message>
    <message>
        <source>CPU time</source>
        <translation>CPU-Zeit</translation>
    </message>
    <message>
        <source>At this limit the run is ended</source>
        <translation>An diesem Limit wird der Lauf beendet</translation>
    </message>
    <message>
        <source>The engine counts QEMU&apos;s CPU time, which includes emulation</source>
        <translation>Die Engine zählt die CPU-Zeit von QEMU, einschließlich Emulation</translation>
    </message>
    <message>
        <source>Virtual CPUs</source>
        <translation>Virtuelle CPUs</translation>
    </message>
    <message>
        <source>How many processors the VM has</source>
        <translation>Wie viele Prozessoren die VM hat</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>At this limit the run is ended at once, without grace</source>
        <translation>An diesem Limit wird der Lauf sofort beendet, ohne Schonfrist</translation>
    </message>
    <message>
        <source>A guest cgroup enforces it, inside a VM of that size plus a sixteenth and 128 MiB</source>
        <translation>Eine cgroup im Gast setzt es durch, in einer VM dieser Größe plus ein Sechzehntel und 128 MiB</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Of stdout and stderr together</source>
        <extracomment>Of stdout and stderr together. Past this limit the run is ended.</extracomment>
        <translation>Für stdout und stderr zusammen</translation>
    </message>
    <message>
        <source>Past this limit the run is ended</source>
        <extracomment>Of stdout and stderr together. Past this limit the run is ended.</extracomment>
        <translation>Jenseits dieses Limits wird der Lauf beendet</translation>
    </message>
    <message>
        <source>The engine counts</source>
        <translation>Die Engine zählt mit</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Threads count too</source>
        <extracomment>Threads count too. At this limit the tool cannot start another.</extracomment>
        <translation>Threads zählen mit</translation>
    </message>
    <message>
        <source>At this limit the tool cannot start another</source>
        <extracomment>Threads count too. At this limit the tool cannot start another.</extracomment>
        <translation>An diesem Limit kann das Tool keinen weiteren starten</translation>
    </message>
    <message>
        <source>A guest cgroup enforces it</source>
        <translation>Eine cgroup im Gast setzt es durch</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Offene Dateien</translation>
    </message>
    <message>
        <source>For each process</source>
        <extracomment>For each process. At this limit it cannot open another.</extracomment>
        <translation>Je Prozess</translation>
    </message>
    <message>
        <source>At this limit it cannot open another</source>
        <extracomment>For each process. At this limit it cannot open another.</extracomment>
        <translation>An diesem Limit kann er keine weitere öffnen</translation>
    </message>
    <message>
        <source>It is a hard resource limit</source>
        <translation>Es ist ein hartes Ressourcenlimit</translation>
    </message>
    <message>
        <source>Grace</source>
        <translation>Schonfrist</translation>
    </message>
    <message>
        <source>Between asking the tool to end (SIGTERM) and killing it</source>
        <translation>Zwischen der Aufforderung zum Beenden (SIGTERM) und dem harten Abbruch</translation>
    </message>
    <message>
        <source>5 s later the engine ends the VM</source>
        <translation>5 s später beendet die Engine die VM</translation>
    </message>
    <message>
        <source>Teardown</source>
        <translation>Abbau</translation>
    </message>
    <message>
        <source>If cleanup takes longer, the run is quarantined</source>
        <translation>Dauert die Bereinigung länger, kommt der Lauf in Quarantäne</translation>
    </message>
    <message>
        <source>It is also the base of the time allowed for artifacts</source>
        <translation>Daraus leitet sich auch die Zeit für Artefakte ab</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>For all that the tool writes</source>
        <extracomment>For all that the tool writes. At this limit its writes fail.</extracomment>
        <translation>Für alles, was das Tool schreibt</translation>
    </message>
    <message>
        <source>At this limit its writes fail</source>
        <extracomment>For all that the tool writes. At this limit its writes fail.</extracomment>
        <translation>An diesem Limit scheitern seine Schreibzugriffe</translation>
    </message>
    <message>
        <source>The guest&apos;s filesystem enforces it, on a drive whose size the host seals</source>
        <translation>Das Dateisystem des Gasts setzt es durch, auf einem Laufwerk, dessen Größe der Host versiegelt</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Dateien und Ordner</translation>
    </message>
    <message>
        <source>At this limit the tool cannot make another</source>
        <translation>An diesem Limit kann das Tool keine weiteren anlegen</translation>
    </message>
    <message>
        <source>The guest&apos;s filesystem enforces it</source>
        <translation>Das Dateisystem des Gasts setzt es durch</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>How many files a run may hand back</source>
        <extracomment>How many files a run may hand back. Further ones are refused.</extracomment>
        <translation>Wie viele Dateien ein Lauf zurückgeben darf</translation>
    </message>
    <message>
        <source>Further ones are refused</source>
        <extracomment>How many files a run may hand back. Further ones are refused.</extracomment>
        <translation>Weitere werden abgelehnt</translation>
    </message>
    <message>
        <source>Size of artifacts</source>
        <translation>Größe der Artefakte</translation>
    </message>
    <message>
        <source>Of all together</source>
        <extracomment>Of all together. A file that does not fit is refused.</extracomment>
        <translation>Für alle zusammen</translation>
    </message>
    <message>
        <source>A file that does not fit is refused</source>
        <extracomment>Of all together. A file that does not fit is refused.</extracomment>
        <translation>Eine Datei, die nicht hineinpasst, wird abgelehnt</translation>
    </message>
    <message>
        <source>User id</source>
        <translation>Benutzer-ID</translation>
    </message>
    <message>
        <source>The user that the tool runs as, inside the VM</source>
        <translation>Der Benutzer, unter dem das Tool in der VM läuft</translation>
    </message>
    <message>
        <source>Group id</source>
        <translation>Gruppen-ID</translation>
    </message>
    <message>
        <source>The group that the tool runs as, inside the VM</source>
        <translation>Die Gruppe, unter der das Tool in der VM läuft</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>The tool&apos;s whole environment, apart from what its caller sets</source>
        <translation>Die gesamte Umgebung des Tools, außer dem, was sein Aufrufer setzt</translation>
    </message>
    <message>
        <source>Giving it replaces all of the defaults</source>
        <translation>Eine Angabe ersetzt alle Vorgaben</translation>
    </message>
    <message>
        <source>Callers may set</source>
        <translation>Vom Aufrufer setzbar</translation>
    </message>
    <message>
        <source>Names of variables</source>
        <extracomment>Names of variables. A final * matches any ending.</extracomment>
        <translation>Namen von Variablen</translation>
    </message>
    <message>
        <source>A final * matches any ending</source>
        <extracomment>Names of variables. A final * matches any ending.</extracomment>
        <translation>Ein * am Ende steht für jede Endung</translation>
    </message>
    <message>
        <source>Deny fails every attempt</source>
        <extracomment>Deny fails every attempt. Simulate answers it, and nothing leaves. Allow passes only the exceptions.</extracomment>
        <translation>„Verweigern“ lässt jeden Versuch scheitern</translation>
    </message>
    <message>
        <source>Simulate answers it, and nothing leaves</source>
        <extracomment>Deny fails every attempt. Simulate answers it, and nothing leaves. Allow passes only the exceptions.</extracomment>
        <translation>„Simulieren“ beantwortet ihn, ohne dass etwas hinausgeht</translation>
    </message>
    <message>
        <source>Allow passes only the exceptions</source>
        <extracomment>Deny fails every attempt. Simulate answers it, and nothing leaves. Allow passes only the exceptions.</extracomment>
        <translation>„Erlauben“ lässt nur die Ausnahmen durch</translation>
    </message>
    <message>
        <source>Attempts are recorded in every mode</source>
        <translation>Versuche werden in jedem Modus protokolliert</translation>
    </message>
    <message>
        <source>Exceptions</source>
        <translation>Ausnahmen</translation>
    </message>
    <message>
        <source>The hosts and ports that a tool may reach when the mode is allow</source>
        <translation>Die Hosts und Ports, die ein Tool im Modus „Erlauben“ erreichen darf</translation>
    </message>
    <message>
        <source>A private or loopback address is reached only if it is listed itself, and a link-local or metadata one never</source>
        <translation>Eine private oder Loopback-Adresse ist nur erreichbar, wenn sie selbst aufgeführt ist, eine Link-Local- oder Metadaten-Adresse nie</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>In the whole run</source>
        <extracomment>In the whole run. Further attempts are denied.</extracomment>
        <translation>Im gesamten Lauf</translation>
    </message>
    <message>
        <source>Further attempts are denied</source>
        <extracomment>In the whole run. Further attempts are denied.</extracomment>
        <translation>Weitere Versuche werden verweigert</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Datenvolumen</translation>
    </message>
    <message>
        <source>Sent and received together</source>
        <extracomment>Sent and received together. At this limit nothing more passes.</extracomment>
        <translation>Gesendet und empfangen zusammen</translation>
    </message>
    <message>
        <source>At this limit nothing more passes</source>
        <extracomment>Sent and received together. At this limit nothing more passes.</extracomment>
        <translation>An diesem Limit kommt nichts mehr durch</translation>
    </message>
    <message>
        <source>Grants</source>
        <translation>Freigaben</translation>
    </message>
    <message>
        <source>The tool gets a placeholder</source>
        <extracomment>The tool gets a placeholder. The gateway puts the secret in its place, in one header to one host.</extracomment>
        <translation>Das Tool erhält einen Platzhalter</translation>
    </message>
    <message>
        <source>The gateway puts the secret in its place, in one header to one host</source>
        <extracomment>The tool gets a placeholder. The gateway puts the secret in its place, in one header to one host.</extracomment>
        <translation>Das Gateway ersetzt ihn durch das Secret, in genau einem Header an genau einen Host</translation>
    </message>
    <message>
        <source>It does so only over verified TLS</source>
        <translation>Das geschieht nur über verifiziertes TLS</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>Record the tool&apos;s processes, files and refused operations, from the guest&apos;s kernel</source>
        <translation>Prozesse, Dateien und verweigerte Operationen des Tools im Gast-Kernel aufzeichnen</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>How many the trace keeps</source>
        <extracomment>How many the trace keeps. Further ones are counted as lost.</extracomment>
        <translation>Wie viele der Trace aufbewahrt</translation>
    </message>
    <message>
        <source>Further ones are counted as lost</source>
        <extracomment>How many the trace keeps. Further ones are counted as lost.</extracomment>
        <translation>Weitere zählen als verloren</translation>
    </message>
    <message>
        <source>Decoys</source>
        <translation>Köder</translation>
    </message>
    <message>
        <source>Plant fake keys and tokens, and report a tool that reads or sends one</source>
        <translation>Falsche Schlüssel und Tokens auslegen und ein Tool melden, das sie liest oder sendet</translation>
    </message>
    <message>
        <source>It needs the trace</source>
        <translation>Dazu ist der Trace nötig</translation>
    </message>
    <message>
        <source>Keep dropped files</source>
        <translation>Abgelegtes aufbewahren</translation>
    </message>
    <message>
        <source>Keep what the tool leaves outside its output folder, as inert bytes</source>
        <translation>Was das Tool außerhalb seines Ausgabeordners hinterlässt, als inerte Bytes aufbewahren</translation>
    </message>
    <message>
        <source>Keep the tool</source>
        <translation>Tool aufbewahren</translation>
    </message>
    <message>
        <source>Keep the tool and its inputs as inert bytes, and not only their digests</source>
        <translation>Das Tool und seine Eingaben als inerte Bytes aufbewahren, nicht nur ihre Hashes</translation>
    </message>
    <message>
        <source>Who answers for a loose field, why it is so, and when to look at it again</source>
        <translation>Wer ein gelockertes Feld verantwortet, warum es so ist und wann es erneut zu prüfen ist</translation>
    </message>
    <message>
        <source>It changes nothing that a run may do</source>
        <extracomment>It changes nothing that a run may do. A review that is overdue gives a warning.</extracomment>
        <translation>Das ändert nichts daran, was ein Lauf darf</translation>
    </message>
    <message>
        <source>A review that is overdue gives a warning</source>
        <extracomment>It changes nothing that a run may do. A review that is overdue gives a warning.</extracomment>
        <translation>Eine überfällige Prüfung ergibt eine Warnung</translation>
    </message>
    <message>
        <source>the policy %1 is not signed</source>
        <translation>die Richtlinie %1 ist nicht signiert</translation>
    </message>
    <message>
        <source>Install it with `mayfly policy sign FILE`, then choose it by its name</source>
        <translation>Installieren Sie sie mit `mayfly policy sign DATEI` und wählen Sie sie dann über ihren Namen</translation>
    </message>
    <message>
        <source>there is no policy named %1</source>
        <translation>es gibt keine Richtlinie namens %1</translation>
    </message>
    <message>
        <source>There are</source>
        <extracomment>There are: ….</extracomment>
        <translation>Vorhanden sind</translation>
    </message>
    <message>
        <source>the file of the policy %1 has been altered</source>
        <extracomment>the file of the policy … has been altered: it holds the policy …</extracomment>
        <translation>die Datei der Richtlinie %1 wurde verändert</translation>
    </message>
    <message>
        <source>it holds the policy %1</source>
        <extracomment>the file of the policy … has been altered: it holds the policy …</extracomment>
        <translation>sie enthält die Richtlinie %1</translation>
    </message>
    <message>
        <source>cannot copy %1</source>
        <extracomment>cannot copy …: …</extracomment>
        <translation>%1 kann nicht kopiert werden</translation>
    </message>
    <message>
        <source>cannot save the policies</source>
        <translation>die Richtlinien können nicht gespeichert werden</translation>
    </message>
    <message>
        <source>Long sessions with forwarded input</source>
        <translation>Lange Sitzungen mit weitergeleiteter Eingabe</translation>
    </message>
    <message>
        <source>Did you mean %1 inside %2?</source>
        <translation>Meinten Sie %1 innerhalb von %2?</translation>
    </message>
    <message>
        <source>%1 must be given</source>
        <translation>%1 muss angegeben werden</translation>
    </message>
    <message>
        <source>Write it between { and }</source>
        <translation>Schreiben Sie es zwischen { und }</translation>
    </message>
    <message>
        <source>Write it between [ and ]</source>
        <translation>Schreiben Sie es zwischen [ und ]</translation>
    </message>
    <message>
        <source>a whole number of %1</source>
        <translation>eine ganze Zahl in %1</translation>
    </message>
    <message>
        <source>Write it without quotes</source>
        <translation>Schreiben Sie es ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>It can be %L1 to %L2</source>
        <translation>Möglich sind %L1 bis %L2</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>ein Wert von %1 bis %2</translation>
    </message>
    <message>
        <source>The nearest that is allowed is %L1</source>
        <translation>Der nächste erlaubte Wert ist %L1</translation>
    </message>
    <message>
        <source>Write one of those words, without quotes</source>
        <translation>Schreiben Sie eines dieser Wörter, ohne Anführungszeichen</translation>
    </message>
    <message>
        <source>Write it between quotes</source>
        <translation>Schreiben Sie es in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 has the invalid variable &quot;%2&quot;</source>
        <translation>%1 enthält die ungültige Variable „%2“</translation>
    </message>
    <message>
        <source>A name must be %L1</source>
        <translation>Ein Name muss %L1 sein</translation>
    </message>
    <message>
        <source>%1 has &quot;%2&quot;, which is not a field that can be loosened</source>
        <translation>%1 enthält „%2“, doch das ist kein Feld, das sich lockern lässt</translation>
    </message>
    <message>
        <source>%1 has %2 entries, and the limit is %3</source>
        <translation>%1 hat %2 Einträge, das Limit ist %3</translation>
    </message>
    <message>
        <source>Start a new trial of the draft</source>
        <translation>Starten Sie einen neuen Probelauf des Entwurfs</translation>
    </message>
    <message>
        <source>it must expire within %1 minutes</source>
        <translation>er muss binnen %1 Minuten ablaufen</translation>
    </message>
    <message>
        <source>the policy %1 does not list the tenant %2</source>
        <translation>die Richtlinie %1 führt den Mandanten %2 nicht auf</translation>
    </message>
    <message>
        <source>the policy %1 does not allow the %L2 runtime</source>
        <translation>die Richtlinie %1 erlaubt die Runtime %L2 nicht</translation>
    </message>
    <message>
        <source>the policy %1 does not allow a terminal</source>
        <translation>die Richtlinie %1 erlaubt kein Terminal</translation>
    </message>
    <message>
        <source>Run `mayfly init`, which brings this starter up to date</source>
        <translation>Führen Sie `mayfly init` aus, das diese mitgelieferte Richtlinie aktualisiert</translation>
    </message>
    <message>
        <source>Choose a policy that does, such as interactive, or sign a version with terminal.allow set to true</source>
        <translation>Wählen Sie eine, die es erlaubt, etwa interactive, oder signieren Sie eine Version mit terminal.allow auf true</translation>
    </message>
    <message>
        <source>the policy %1 does not let a caller set the variable %2</source>
        <translation>die Richtlinie %1 erlaubt Aufrufern nicht, die Variable %2 zu setzen</translation>
    </message>
    <message>
        <source>the policy %1 keeps the variable %2 for the placeholder of a secret</source>
        <translation>die Richtlinie %1 reserviert die Variable %2 für den Platzhalter eines Secrets</translation>
    </message>
    <message>
        <source>No runtime is allowed, so every run is refused</source>
        <translation>Keine Runtime ist erlaubt, daher wird jeder Lauf abgelehnt</translation>
    </message>
    <message>
        <source>No tenant is listed, so every run is refused</source>
        <translation>Kein Mandant ist aufgeführt, daher wird jeder Lauf abgelehnt</translation>
    </message>
    <message>
        <source>The usual one is local</source>
        <translation>Der übliche ist local</translation>
    </message>
    <message>
        <source>%1 is not the usual tenant</source>
        <translation>%1 ist nicht der übliche Mandant</translation>
    </message>
    <message>
        <source>Did you mean local?</source>
        <translation>Meinten Sie local?</translation>
    </message>
    <message>
        <source>The CPU time is more than the virtual CPUs can use before the run is timed out</source>
        <translation>Die CPU-Zeit ist höher, als die virtuellen CPUs vor Ablauf der Zeit verbrauchen können</translation>
    </message>
    <message>
        <source>They can use %L1</source>
        <translation>Sie können %L1 verbrauchen</translation>
    </message>
    <message>
        <source>The first byte that a tool prints ends its run</source>
        <translation>Das erste Byte, das ein Tool ausgibt, beendet seinen Lauf</translation>
    </message>
    <message>
        <source>Artifacts are allowed, but only empty ones fit</source>
        <translation>Artefakte sind erlaubt, aber nur leere passen hinein</translation>
    </message>
    <message>
        <source>Node.js is allowed, but needs more threads than this to start</source>
        <translation>Node.js ist erlaubt, braucht zum Start aber mehr Threads</translation>
    </message>
    <message>
        <source>A shell script is allowed, but cannot start any command</source>
        <translation>Ein Shell-Skript ist erlaubt, kann aber keinen Befehl starten</translation>
    </message>
    <message>
        <source>A terminal is allowed, but a session ends in less than a minute</source>
        <translation>Ein Terminal ist erlaubt, aber eine Sitzung endet nach weniger als einer Minute</translation>
    </message>
    <message>
        <source>PATH is not set, so a tool may not find the programs that it calls</source>
        <translation>PATH ist nicht gesetzt, daher findet ein Tool aufgerufene Programme womöglich nicht</translation>
    </message>
    <message>
        <source>A tool that hangs keeps its VM for more than an hour</source>
        <translation>Ein hängendes Tool behält seine VM länger als eine Stunde</translation>
    </message>
    <message>
        <source>One run can take %L1 of the host&apos;s memory, which holds its disk too</source>
        <translation>Ein Lauf kann %L1 vom Speicher des Hosts belegen, in dem auch sein Datenträger liegt</translation>
    </message>
    <message>
        <source>Callers may set %1, and so change what code runs in the VM</source>
        <translation>Aufrufer dürfen %1 setzen und so ändern, welcher Code in der VM läuft</translation>
    </message>
    <message>
        <source>List only the names that they need</source>
        <translation>Führen Sie nur die Namen auf, die sie brauchen</translation>
    </message>
    <message>
        <source>%1 looks like a secret, which every tool and every reader of the evidence sees</source>
        <translation>%1 sieht nach einem Secret aus, das jedes Tool und jeder Leser der Nachweise sieht</translation>
    </message>
    <message>
        <source>It expired at %1, so every run is refused</source>
        <translation>Sie ist am %1 abgelaufen, daher wird jeder Lauf abgelehnt</translation>
    </message>
    <message>
        <source>It expires within two weeks, at %1</source>
        <translation>Sie läuft binnen zwei Wochen ab, am %1</translation>
    </message>
    <message>
        <source>The review of %1 is overdue</source>
        <extracomment>The review of … is overdue: …</extracomment>
        <translation>Die Prüfung von %1 ist überfällig</translation>
    </message>
    <message>
        <source>Tighten it again, or set a later date</source>
        <translation>Verschärfen Sie das Feld wieder oder setzen Sie ein späteres Datum</translation>
    </message>
    <message>
        <source>The exceptions do nothing while the mode is %L1</source>
        <translation>Die Ausnahmen sind wirkungslos, solange der Modus „%L1“ ist</translation>
    </message>
    <message>
        <source>No host is listed, so every attempt to connect is denied</source>
        <translation>Kein Host ist aufgeführt, daher wird jeder Verbindungsversuch verweigert</translation>
    </message>
    <message>
        <source>The exception for %1 %L2</source>
        <translation>Die Ausnahme für %1 %L2</translation>
    </message>
    <message>
        <source>expired at %1, and matches nothing</source>
        <translation>ist am %1 abgelaufen und greift nicht mehr</translation>
    </message>
    <message>
        <source>Remove it, or ask %1 for a later date</source>
        <translation>Entfernen Sie sie oder bitten Sie %1 um ein späteres Datum</translation>
    </message>
    <message>
        <source>expires within two weeks, at %1</source>
        <translation>läuft binnen zwei Wochen ab, am %1</translation>
    </message>
    <message>
        <source>opens %L1, where a service may trust whoever reaches it</source>
        <translation>öffnet %L1, wo ein Dienst womöglich jedem vertraut, der ihn erreicht</translation>
    </message>
    <message>
        <source>leads nowhere by itself</source>
        <translation>führt allein nirgendwohin</translation>
    </message>
    <message>
        <source>List 127.0.0.1 too, with the same port</source>
        <translation>Führen Sie auch 127.0.0.1 mit demselben Port auf</translation>
    </message>
    <message>
        <source>is raw, so what passes is not read and may be meant for any site at that address</source>
        <translation>lässt Rohdaten ungelesen durch, die für jede Website unter dieser Adresse bestimmt sein können</translation>
    </message>
    <message>
        <source>What a tool does inside its VM will not be observed</source>
        <translation>Was ein Tool in seiner VM tut, wird nicht beobachtet</translation>
    </message>
    <message>
        <source>The secret %1 is sent only over TLS, but %2 is listed only for port 80</source>
        <translation>Das Secret %1 wird nur über TLS gesendet, aber %2 ist nur für Port 80 aufgeführt</translation>
    </message>
    <message>
        <source>received</source>
        <translation>empfangen</translation>
    </message>
    <message>
        <source>validated</source>
        <translation>validiert</translation>
    </message>
    <message>
        <source>authorized</source>
        <translation>autorisiert</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>wartend</translation>
    </message>
    <message>
        <source>provisioning</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>initializing</source>
        <translation>Initialisieren</translation>
    </message>
    <message>
        <source>running</source>
        <translation>läuft</translation>
    </message>
    <message>
        <source>capturing output</source>
        <translation>Ausgabe erfassen</translation>
    </message>
    <message>
        <source>validating output</source>
        <translation>Ausgabe prüfen</translation>
    </message>
    <message>
        <source>terminating</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>cleaning</source>
        <translation>Bereinigen</translation>
    </message>
    <message>
        <source>verifying cleanup</source>
        <translation>Bereinigung prüfen</translation>
    </message>
    <message>
        <source>succeeded</source>
        <translation>erfolgreich</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
    <message>
        <source>timed out</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>limit exceeded</source>
        <translation>Limit verletzt</translation>
    </message>
    <message>
        <source>provision failed</source>
        <translation>Start gescheitert</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>rejected</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>cleanup failed</source>
        <translation>Bereinigung gescheitert</translation>
    </message>
    <message>
        <source>quarantined</source>
        <translation>in Quarantäne</translation>
    </message>
    <message>
        <source>no reason was recorded</source>
        <translation>es wurde kein Grund festgehalten</translation>
    </message>
    <message>
        <source>But %L1</source>
        <translation>Aber: %L1</translation>
    </message>
    <message>
        <source>Failed</source>
        <extracomment>Failed: …</extracomment>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>The server answered</source>
        <translation>Der Server hat geantwortet</translation>
    </message>
    <message>
        <source>Exited %1</source>
        <translation>Mit %1 beendet</translation>
    </message>
    <message>
        <source>Timed out</source>
        <extracomment>Timed out: …</extracomment>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Timed out at the policy&apos;s wall_seconds limit</source>
        <translation>Zeit abgelaufen am Limit wall_seconds der Richtlinie</translation>
    </message>
    <message>
        <source>Ended by the policy&apos;s %1 limit</source>
        <translation>Durch das Limit %1 der Richtlinie beendet</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <extracomment>Cancelled: …</extracomment>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Refused</source>
        <extracomment>Refused: …</extracomment>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Could not start</source>
        <extracomment>Could not start: …</extracomment>
        <translation>Start gescheitert</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <extracomment>Interrupted: …</extracomment>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>Keine Befunde</translation>
    </message>
    <message>
        <source>%1 more finding</source>
        <translation>%1 weiterer Befund</translation>
    </message>
    <message>
        <source>%1 more findings</source>
        <translation>%1 weitere Befunde</translation>
    </message>
    <message>
        <source>Trial run of a draft policy</source>
        <translation>Probelauf eines Richtlinienentwurfs</translation>
    </message>
    <message>
        <source>Still live</source>
        <extracomment>…Still live: ….</extracomment>
        <translation>Noch aktiv</translation>
    </message>
    <message>
        <source>Limits reached</source>
        <extracomment>Limits reached: ….</extracomment>
        <translation>Erreichte Limits</translation>
    </message>
    <message>
        <source>Cleanup is NOT proven</source>
        <translation>Bereinigung NICHT nachgewiesen</translation>
    </message>
    <message>
        <source>Cleanup proven</source>
        <translation>Bereinigung nachgewiesen</translation>
    </message>
    <message>
        <source>behaviour not observed</source>
        <extracomment>… Cleanup proven; behaviour not observed.</extracomment>
        <translation>Verhalten nicht beobachtet</translation>
    </message>
    <message>
        <source>%1, only looked up, %L2</source>
        <translation>%1, nur aufgelöst, %L2</translation>
    </message>
    <message>
        <source>%1, KVM, cold boot</source>
        <translation>%1, KVM, Kaltstart</translation>
    </message>
    <message>
        <source>%1, KVM, a spare, cloned ahead of time</source>
        <translation>%1, KVM, vorab geklonte Reserve-VM</translation>
    </message>
    <message>
        <source>%1, KVM, cloned from a template</source>
        <translation>%1, KVM, aus einer Vorlage geklont</translation>
    </message>
    <message>
        <source>%1, software emulation, cold boot</source>
        <translation>%1, Software-Emulation, Kaltstart</translation>
    </message>
    <message>
        <source>%1, software emulation, a spare, cloned ahead of time</source>
        <translation>%1, Software-Emulation, vorab geklonte Reserve-VM</translation>
    </message>
    <message>
        <source>%1, software emulation, cloned from a template</source>
        <translation>%1, Software-Emulation, aus einer Vorlage geklont</translation>
    </message>
    <message>
        <source>this session has no keyring</source>
        <translation>diese Sitzung hat keinen Schlüsselbund</translation>
    </message>
    <message>
        <source>the keyring did not answer within %1 s</source>
        <translation>der Schlüsselbund hat nicht binnen %1 s geantwortet</translation>
    </message>
    <message>
        <source>the keyring is locked, or no longer holds it</source>
        <translation>der Schlüsselbund ist gesperrt oder enthält es nicht mehr</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 ist beschädigt</translation>
    </message>
    <message>
        <source>Store the secret again</source>
        <translation>Speichern Sie das Secret erneut</translation>
    </message>
    <message>
        <source>%1 belongs to another user</source>
        <translation>%1 gehört einem anderen Benutzer</translation>
    </message>
    <message>
        <source>%1 is open to other users (mode %2)</source>
        <translation>%1 ist für andere Benutzer zugänglich (Modus %2)</translation>
    </message>
    <message>
        <source>Give it mode 0600 and, if they may have read it, replace the secret</source>
        <translation>Setzen Sie Modus 0600 und ersetzen Sie das Secret, falls es gelesen worden sein könnte</translation>
    </message>
    <message>
        <source>the value is empty</source>
        <translation>der Wert ist leer</translation>
    </message>
    <message>
        <source>the value is longer than the limit of %1 bytes</source>
        <translation>der Wert überschreitet das Limit von %1 Byte</translation>
    </message>
    <message>
        <source>the value cannot be in an HTTP header, as it is not one line of printable ASCII</source>
        <translation>der Wert kann in keinem HTTP-Header stehen, da er keine einzelne Zeile druckbares ASCII ist</translation>
    </message>
    <message>
        <source>a secret&apos;s name</source>
        <translation>der Name eines Secrets</translation>
    </message>
    <message>
        <source>no secret is stored as %1</source>
        <translation>unter %1 ist kein Secret gespeichert</translation>
    </message>
    <message>
        <source>Store it with `mayfly secret set %1`</source>
        <translation>Speichern Sie es mit `mayfly secret set %1`</translation>
    </message>
    <message>
        <source>cannot read the secret %1</source>
        <translation>das Secret %1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>Unlock the keyring, or store the secret again</source>
        <translation>Entsperren Sie den Schlüsselbund oder speichern Sie das Secret erneut</translation>
    </message>
    <message>
        <source>cannot store it in the keyring</source>
        <translation>Speichern im Schlüsselbund nicht möglich</translation>
    </message>
    <message>
        <source>Unlock the keyring, or use `mayfly secret set --in file`</source>
        <translation>Entsperren Sie den Schlüsselbund oder nutzen Sie `mayfly secret set --in file`</translation>
    </message>
    <message>
        <source>it is stored, but its earlier value is still in the keyring</source>
        <translation>es ist gespeichert, aber sein früherer Wert liegt noch im Schlüsselbund</translation>
    </message>
    <message>
        <source>`mayfly secret list` names those that are</source>
        <translation>`mayfly secret list` nennt die gespeicherten</translation>
    </message>
    <message>
        <source>cannot take it out of the keyring</source>
        <translation>Entfernen aus dem Schlüsselbund nicht möglich</translation>
    </message>
    <message>
        <source>Unlock the keyring or, if that is gone, delete %1</source>
        <translation>Entsperren Sie den Schlüsselbund oder löschen Sie %1, falls es ihn nicht mehr gibt</translation>
    </message>
    <message>
        <source>%1 is a private key, which should stay with its owner</source>
        <translation>%1 ist ein privater Schlüssel, der bei seinem Inhaber bleiben sollte</translation>
    </message>
    <message>
        <source>`mayfly key export` prints the public half</source>
        <translation>`mayfly key export` gibt den öffentlichen Teil aus</translation>
    </message>
    <message>
        <source>Its owner gets the file from `mayfly key export`</source>
        <translation>Der Inhaber erhält die Datei mit `mayfly key export`</translation>
    </message>
    <message>
        <source>the key does not have that fingerprint</source>
        <translation>der Schlüssel hat nicht diesen Fingerabdruck</translation>
    </message>
    <message>
        <source>Ask its owner for the one that `mayfly key list` shows</source>
        <extracomment>Ask its owner for the one that `mayfly key list` shows. If it is the same, this is not their key.</extracomment>
        <translation>Fragen Sie den Inhaber nach dem, den `mayfly key list` zeigt</translation>
    </message>
    <message>
        <source>If it is the same, this is not their key</source>
        <extracomment>Ask its owner for the one that `mayfly key list` shows. If it is the same, this is not their key.</extracomment>
        <translation>Ist es derselbe, ist dies nicht sein Schlüssel</translation>
    </message>
    <message>
        <source>a key needs a name that says whose it is</source>
        <extracomment>a key needs a name that says whose it is: one line of text, of at most … bytes</extracomment>
        <translation>ein Schlüssel braucht einen Namen, der seinen Inhaber nennt</translation>
    </message>
    <message>
        <source>one line of text, of at most %1 bytes</source>
        <extracomment>a key needs a name that says whose it is: one line of text, of at most … bytes</extracomment>
        <translation>eine Textzeile von höchstens %1 Byte</translation>
    </message>
    <message>
        <source>User namespaces are reserved for root</source>
        <extracomment>User namespaces are reserved for root. Run `sudo sysctl kernel.unprivileged_userns_clone=1`, and put that setting in /etc/sysctl.d to keep it.</extracomment>
        <translation>User-Namespaces sind root vorbehalten</translation>
    </message>
    <message>
        <source>AppArmor restricts user namespaces</source>
        <extracomment>AppArmor restricts user namespaces. To allow them to bubblewrap alone, run `sudo apt install apparmor-profiles &amp;&amp; sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ &amp;&amp; sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`.</extracomment>
        <translation>AppArmor schränkt User-Namespaces ein</translation>
    </message>
    <message>
        <source>Mayfly needs bubblewrap 0.8 or later and unprivileged user namespaces, which a chroot and most containers forbid</source>
        <translation>Mayfly braucht bubblewrap 0.8 oder neuer und unprivilegierte User-Namespaces, die ein chroot und die meisten Container verbieten</translation>
    </message>
    <message>
        <source>this host swaps to %1, so a VM&apos;s memory and files can reach the disk and outlast it</source>
        <translation>dieser Host lagert nach %1 aus, daher können Speicher und Dateien einer VM auf den Datenträger gelangen und sie überdauern</translation>
    </message>
    <message>
        <source>Encrypt the swap, or turn it off with `sudo swapoff -a`</source>
        <translation>Verschlüsseln Sie den Swap oder schalten Sie ihn mit `sudo swapoff -a` ab</translation>
    </message>
    <message>
        <source>each VM also gets a host cgroup</source>
        <translation>jede VM erhält auch eine cgroup auf dem Host</translation>
    </message>
    <message>
        <source>this user has no cgroup to give a VM</source>
        <extracomment>this user has no cgroup to give a VM; no limit depends on one</extracomment>
        <translation>dieser Benutzer hat keine cgroup für eine VM</translation>
    </message>
    <message>
        <source>no limit depends on one</source>
        <extracomment>this user has no cgroup to give a VM; no limit depends on one</extracomment>
        <translation>kein Limit hängt davon ab</translation>
    </message>
    <message>
        <source>this Mayfly has a newer edition of %1</source>
        <translation>dieses Mayfly hat eine neuere Fassung von %1</translation>
    </message>
    <message>
        <source>Run `mayfly init`, which signs it</source>
        <translation>Führen Sie `mayfly init` aus, das sie signiert</translation>
    </message>
    <message>
        <source>this user can build the image</source>
        <translation>dieser Benutzer kann das Image bauen</translation>
    </message>
    <message>
        <source>the default policy and its image verify</source>
        <translation>die Standardrichtlinie und ihr Image sind verifiziert</translation>
    </message>
    <message>
        <source>none awaits an update</source>
        <translation>keine mitgelieferte Richtlinie wartet auf ein Update</translation>
    </message>
    <message>
        <source>/dev/kvm opens</source>
        <extracomment>/dev/kvm opens; `mayfly init` tries a guest on it</extracomment>
        <translation>/dev/kvm lässt sich öffnen</translation>
    </message>
    <message>
        <source>`mayfly init` tries a guest on it</source>
        <extracomment>/dev/kvm opens; `mayfly init` tries a guest on it</extracomment>
        <translation>`mayfly init` erprobt einen Gast darauf</translation>
    </message>
    <message>
        <source>it takes runs, and a guest has booted</source>
        <translation>die Engine nimmt Läufe an, und ein Gast ist gestartet</translation>
    </message>
    <message>
        <source>runs boot cold, because a clone did not start</source>
        <extracomment>runs boot cold, because a clone did not start: …</extracomment>
        <translation>Läufe starten kalt, weil ein Klon nicht gestartet ist</translation>
    </message>
    <message>
        <source>a clone started and answered</source>
        <translation>ein Klon ist gestartet und hat geantwortet</translation>
    </message>
    <message>
        <source>VMs run under software emulation</source>
        <extracomment>VMs run under software emulation: …</extracomment>
        <translation>VMs laufen unter Software-Emulation</translation>
    </message>
    <message>
        <source>a guest has booted on KVM</source>
        <translation>ein Gast ist unter KVM gestartet</translation>
    </message>
    <message>
        <source>bubblewrap, QEMU and the filesystem tools are installed</source>
        <translation>bubblewrap, QEMU und die Dateisystemwerkzeuge sind installiert</translation>
    </message>
    <message>
        <source>jails work, as host uid %1</source>
        <translation>Jails funktionieren, unter der Host-UID %1</translation>
    </message>
    <message>
        <source>this host does not swap to disk</source>
        <translation>dieser Host lagert nicht auf Datenträger aus</translation>
    </message>
    <message>
        <source>its %1 differs from what was signed</source>
        <translation>%1 weicht vom Signierten ab</translation>
    </message>
    <message>
        <source>there is no image %1</source>
        <translation>es gibt kein Image %1</translation>
    </message>
    <message>
        <source>%1 could mean %2 images</source>
        <translation>%1 kann %2 Images bezeichnen</translation>
    </message>
    <message>
        <source>Give the digest of one</source>
        <extracomment>Give the digest of one: ….</extracomment>
        <translation>Geben Sie den Hash eines davon an</translation>
    </message>
    <message>
        <source>the image changed while it was read</source>
        <translation>das Image hat sich beim Lesen geändert</translation>
    </message>
    <message>
        <source>it needs the default image&apos;s kernel</source>
        <translation>es braucht den Kernel des Standard-Images</translation>
    </message>
    <message>
        <source>it is a container image, which nobody has signed, and not an exported image</source>
        <translation>ein Container-Image, das niemand signiert hat, und kein exportiertes Image</translation>
    </message>
    <message>
        <source>its signer&apos;s key</source>
        <translation>Signaturschlüssel</translation>
    </message>
    <message>
        <source>the image</source>
        <translation>das Image</translation>
    </message>
    <message>
        <source>signer of the image %1</source>
        <translation>Signierer des Images %1</translation>
    </message>
    <message>
        <source>the image is signed by a key that this home does not trust</source>
        <translation>das Image ist mit einem Schlüssel signiert, dem dieser Arbeitsbereich nicht vertraut</translation>
    </message>
    <message>
        <source>Ask its owner for the fingerprint that `mayfly key list` shows, and give that with --trust</source>
        <translation>Fragen Sie den Inhaber nach dem Fingerabdruck, den `mayfly key list` zeigt, und geben Sie ihn mit --trust an</translation>
    </message>
    <message>
        <source>`mayfly key import` puts it back from a copy</source>
        <translation>`mayfly key import` stellt ihn aus einer Kopie wieder her</translation>
    </message>
    <message>
        <source>the authoring key needs its passphrase</source>
        <translation>der Autorenschlüssel braucht seine Passphrase</translation>
    </message>
    <message>
        <source>Do this with `mayfly` in a terminal</source>
        <translation>Erledigen Sie dies mit `mayfly` in einem Terminal</translation>
    </message>
    <message>
        <source>that is not the authoring key&apos;s passphrase</source>
        <translation>das ist nicht die Passphrase des Autorenschlüssels</translation>
    </message>
    <message>
        <source>%1 has been replaced</source>
        <extracomment>… has been replaced: it does not hold this home&apos;s key, …</extracomment>
        <translation>%1 wurde ersetzt</translation>
    </message>
    <message>
        <source>it does not hold this home&apos;s key, %1</source>
        <extracomment>… has been replaced: it does not hold this home&apos;s key, …</extracomment>
        <translation>enthält nicht den Schlüssel dieses Arbeitsbereichs, %1</translation>
    </message>
    <message>
        <source>Booting a guest from %1</source>
        <translation>Ein Gast wird von %1 gestartet</translation>
    </message>
    <message>
        <source>Signing the policies</source>
        <translation>Die Richtlinien werden signiert</translation>
    </message>
    <message>
        <source>no policy was changed</source>
        <translation>keine Richtlinie wurde geändert</translation>
    </message>
    <message>
        <source>the image %1 came from a container image, so it cannot be built here</source>
        <translation>das Image %1 stammt aus einem Container-Image und lässt sich daher hier nicht bauen</translation>
    </message>
    <message>
        <source>Import a newer one, and pin the policies to that</source>
        <translation>Importieren Sie ein neueres und pinnen Sie die Richtlinien darauf</translation>
    </message>
    <message>
        <source>The new image stays, as %1</source>
        <translation>Das neue Image bleibt erhalten, als %1</translation>
    </message>
    <message>
        <source>the image %1 is not a rebuild of another</source>
        <translation>das Image %1 ist kein Neubau eines anderen</translation>
    </message>
    <message>
        <source>`mayfly image pin` moves policies to any image</source>
        <translation>`mayfly image pin` stellt Richtlinien auf ein beliebiges Image um</translation>
    </message>
    <message>
        <source>the image that it replaced, %1, is not installed</source>
        <translation>das ersetzte Image %1 ist nicht installiert</translation>
    </message>
    <message>
        <source>no usable policy pins the image %1, so there is nothing to roll back</source>
        <translation>keine verwendbare Richtlinie pinnt das Image %1, daher gibt es nichts zurückzurollen</translation>
    </message>
    <message>
        <source>version %1 of the policy %2</source>
        <translation>Version %1 der Richtlinie %2</translation>
    </message>
    <message>
        <source>the history of policies</source>
        <translation>Historie der Richtlinien</translation>
    </message>
    <message>
        <source>%1 lacks keys that this home&apos;s evidence was signed with</source>
        <translation>in %1 fehlen Schlüssel, mit denen die Nachweise dieses Arbeitsbereichs signiert wurden</translation>
    </message>
    <message>
        <source>Put them back, or start a new home with MAYFLY_HOME</source>
        <translation>Legen Sie sie zurück oder beginnen Sie mit MAYFLY_HOME einen neuen Arbeitsbereich</translation>
    </message>
    <message>
        <source>cannot link to the image</source>
        <translation>Link auf das Image nicht möglich</translation>
    </message>
    <message>
        <source>Ignoring an image</source>
        <extracomment>Ignoring an image: …</extracomment>
        <translation>Ein Image wird ignoriert</translation>
    </message>
    <message>
        <source>Leaving %1 as it is, though it cannot be used</source>
        <extracomment>Leaving … as it is, though it cannot be used: …</extracomment>
        <translation>%1 bleibt unverändert, ist aber nicht verwendbar</translation>
    </message>
    <message>
        <source>Signing the policy %1, version %2</source>
        <translation>Die Richtlinie %1, Version %2, wird signiert</translation>
    </message>
    <message>
        <source>another `mayfly init` is at work on this home</source>
        <translation>ein anderes `mayfly init` arbeitet an diesem Arbeitsbereich</translation>
    </message>
    <message>
        <source>Keys are in %1</source>
        <translation>Die Schlüssel liegen in %1</translation>
    </message>
    <message>
        <source>The image is %1</source>
        <translation>Das Image ist %1</translation>
    </message>
    <message>
        <source>Booting a guest, so that runs can start from its template</source>
        <translation>Ein Gast wird gestartet, damit Läufe von seiner Vorlage starten können</translation>
    </message>
    <message>
        <source>%1 is a public key, which cannot sign</source>
        <translation>%1 ist ein öffentlicher Schlüssel, der nicht signieren kann</translation>
    </message>
    <message>
        <source>If it is a colleague&apos;s, trust it instead</source>
        <translation>Gehört er jemand anderem, vertrauen Sie ihm stattdessen</translation>
    </message>
    <message>
        <source>%1 is not a private key as PKCS#8 in PEM</source>
        <translation>%1 ist kein privater Schlüssel als PKCS#8 in PEM</translation>
    </message>
    <message>
        <source>a passphrase must be from %1 to %2 characters long</source>
        <translation>eine Passphrase muss %1 bis %2 Zeichen lang sein</translation>
    </message>
    <message>
        <source>A few unrelated words make a good one</source>
        <translation>Einige zusammenhanglose Wörter ergeben eine gute</translation>
    </message>
    <message>
        <source>a passphrase must be UTF-8 text without control characters, so that it can be typed again</source>
        <translation>eine Passphrase muss UTF-8-Text ohne Steuerzeichen sein, damit sie sich wieder eintippen lässt</translation>
    </message>
    <message>
        <source>%1 has a key already, which would be lost</source>
        <translation>%1 enthält bereits einen Schlüssel, der verloren ginge</translation>
    </message>
    <message>
        <source>Move it out of that folder first</source>
        <extracomment>Move it out of that folder first. `mayfly key import` can then take it in.</extracomment>
        <translation>Verschieben Sie ihn zuerst aus diesem Ordner</translation>
    </message>
    <message>
        <source>`mayfly key import` can then take it in</source>
        <extracomment>Move it out of that folder first. `mayfly key import` can then take it in.</extracomment>
        <translation>`mayfly key import` kann ihn dann übernehmen</translation>
    </message>
    <message>
        <source>the VM ended</source>
        <extracomment>the VM ended………</extracomment>
        <translation>die VM wurde beendet</translation>
    </message>
    <message>
        <source>cannot make the guest&apos;s socket</source>
        <translation>der Socket des Gasts kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>cannot bind the guest&apos;s socket</source>
        <translation>der Socket des Gasts kann nicht gebunden werden</translation>
    </message>
    <message>
        <source>cannot listen on the guest&apos;s socket</source>
        <translation>am Socket des Gasts kann nicht gelauscht werden</translation>
    </message>
    <message>
        <source>libvirt cannot %L1</source>
        <extracomment>libvirt cannot …: …</extracomment>
        <translation>libvirt kann %L1</translation>
    </message>
    <message>
        <source>create the VM</source>
        <translation>die VM nicht erzeugen</translation>
    </message>
    <message>
        <source>resume the VM</source>
        <translation>die VM nicht fortsetzen</translation>
    </message>
    <message>
        <source>pause the VM</source>
        <translation>die VM nicht anhalten</translation>
    </message>
    <message>
        <source>start its event loop</source>
        <translation>seine Ereignisschleife nicht starten</translation>
    </message>
    <message>
        <source>start its QEMU driver</source>
        <translation>seinen QEMU-Treiber nicht starten</translation>
    </message>
    <message>
        <source>Install libvirt-daemon-driver-qemu and qemu-system-x86</source>
        <translation>Installieren Sie libvirt-daemon-driver-qemu und qemu-system-x86</translation>
    </message>
    <message>
        <source>reach QEMU</source>
        <translation>QEMU nicht erreichen</translation>
    </message>
    <message>
        <source>QEMU refused %1</source>
        <extracomment>QEMU refused …: …</extracomment>
        <translation>QEMU hat %1 abgelehnt</translation>
    </message>
    <message>
        <source>QEMU could not move the VM&apos;s device state</source>
        <translation>QEMU konnte den Gerätezustand der VM nicht übertragen</translation>
    </message>
    <message>
        <source>it is not an Ed25519 verifier key</source>
        <translation>kein Ed25519-Prüfschlüssel</translation>
    </message>
    <message>
        <source>the verifier key&apos;s id does not match its name and key</source>
        <translation>die ID des Prüfschlüssels passt nicht zu Name und Schlüssel</translation>
    </message>
    <message>
        <source>it is not a signed note</source>
        <translation>keine signierte Notiz</translation>
    </message>
    <message>
        <source>it has no valid signature by %1</source>
        <translation>hat keine gültige Signatur von %1</translation>
    </message>
    <message>
        <source>it is not a checkpoint of this log</source>
        <translation>kein Checkpoint dieses Logs</translation>
    </message>
    <message>
        <source>the checkpoint&apos;s size or root is malformed</source>
        <translation>Größe oder Wurzel des Checkpoints ist fehlerhaft</translation>
    </message>
    <message>
        <source>its header is malformed</source>
        <translation>der Header ist fehlerhaft</translation>
    </message>
    <message>
        <source>it is not signed</source>
        <translation>nicht signiert</translation>
    </message>
    <message>
        <source>it is signed with &quot;%1&quot;, and only Ed25519 is accepted</source>
        <translation>mit „%1“ signiert, akzeptiert wird aber nur Ed25519</translation>
    </message>
    <message>
        <source>it is a &quot;%1&quot; document, not a &quot;%2&quot; one</source>
        <translation>ein Dokument vom Typ „%1“, nicht „%2“</translation>
    </message>
    <message>
        <source>it is not signed (it is not a compact JWS)</source>
        <translation>nicht signiert (kein kompaktes JWS)</translation>
    </message>
    <message>
        <source>it has been altered, so its signature cannot be checked (it is not base64url)</source>
        <translation>wurde verändert, daher ist die Signatur nicht prüfbar (kein base64url)</translation>
    </message>
    <message>
        <source>it has been altered</source>
        <extracomment>it has been altered: its signature does not match</extracomment>
        <translation>wurde verändert</translation>
    </message>
    <message>
        <source>its signature does not match</source>
        <extracomment>it has been altered: its signature does not match</extracomment>
        <translation>die Signatur stimmt nicht</translation>
    </message>
    <message>
        <source>its payload is not canonical JSON</source>
        <translation>die Nutzdaten sind kein kanonisches JSON</translation>
    </message>
    <message>
        <source>OpenSSL failed on a valid Ed25519 key</source>
        <translation>OpenSSL ist an einem gültigen Ed25519-Schlüssel gescheitert</translation>
    </message>
    <message>
        <source>it is not an Ed25519 key</source>
        <translation>kein Ed25519-Schlüssel</translation>
    </message>
    <message>
        <source>the passphrase is wrong, or it is not an Ed25519 key</source>
        <translation>die Passphrase ist falsch, oder es ist kein Ed25519-Schlüssel</translation>
    </message>
    <message>
        <source>it is protected by a passphrase</source>
        <translation>durch eine Passphrase geschützt</translation>
    </message>
    <message>
        <source>cannot read the process table</source>
        <translation>die Prozesstabelle ist nicht lesbar</translation>
    </message>
    <message>
        <source>/proc does not show this host&apos;s processes</source>
        <translation>/proc zeigt nicht die Prozesse dieses Hosts</translation>
    </message>
    <message>
        <source>belongs to it</source>
        <translation>gehört dazu</translation>
    </message>
    <message>
        <source>is alive</source>
        <translation>lebt noch</translation>
    </message>
    <message>
        <source>has it mounted</source>
        <translation>hat es eingehängt</translation>
    </message>
    <message>
        <source>is in it</source>
        <translation>befindet sich darin</translation>
    </message>
    <message>
        <source>it is open, in /proc/net/unix</source>
        <translation>ist offen, laut /proc/net/unix</translation>
    </message>
    <message>
        <source>its folder exists</source>
        <translation>der Ordner existiert</translation>
    </message>
    <message>
        <source>searched every process&apos;s command line and mount table for the sandbox&apos;s id</source>
        <translation>Kommandozeile und Mount-Tabelle jedes Prozesses nach der ID der Sandbox durchsucht</translation>
    </message>
    <message>
        <source>searched the process table for its pid and start time</source>
        <translation>Prozesstabelle nach PID und Startzeit durchsucht</translation>
    </message>
    <message>
        <source>searched every process&apos;s mounts, open files, mappings and working folder</source>
        <translation>Mounts, offene Dateien, Mappings und Arbeitsordner jedes Prozesses durchsucht</translation>
    </message>
    <message>
        <source>searched every process&apos;s mount namespace and open files</source>
        <translation>Mount-Namespace und offene Dateien jedes Prozesses durchsucht</translation>
    </message>
    <message>
        <source>searched every process&apos;s open files and mappings for its name</source>
        <translation>offene Dateien und Mappings jedes Prozesses nach dem Namen durchsucht</translation>
    </message>
    <message>
        <source>searched every process&apos;s open files and mappings for the memory that held the secret</source>
        <translation>offene Dateien und Mappings jedes Prozesses nach dem Speicher durchsucht, der das Secret enthielt</translation>
    </message>
    <message>
        <source>searched /proc/net/unix for its name</source>
        <translation>/proc/net/unix nach dem Namen durchsucht</translation>
    </message>
    <message>
        <source>looked for its folder in the cgroup filesystem</source>
        <translation>im cgroup-Dateisystem nach dem Ordner gesucht</translation>
    </message>
    <message>
        <source>process %1 (%2)</source>
        <translation>Prozess %1 (%2)</translation>
    </message>
    <message>
        <source>its %L1 (%2) is not there</source>
        <translation>%L1 (%2) ist nicht vorhanden</translation>
    </message>
    <message>
        <source>compared boot ids</source>
        <extracomment>compared boot ids: the host has restarted, and none of this outlives a restart</extracomment>
        <translation>Boot-IDs verglichen</translation>
    </message>
    <message>
        <source>the host has restarted, and none of this outlives a restart</source>
        <extracomment>compared boot ids: the host has restarted, and none of this outlives a restart</extracomment>
        <translation>der Host wurde neu gestartet, und nichts davon überdauert einen Neustart</translation>
    </message>
    <message>
        <source>the ledger names another boot of the host</source>
        <translation>das Ressourcenregister nennt einen anderen Start des Hosts</translation>
    </message>
    <message>
        <source>the sighting</source>
        <translation>Sichtung</translation>
    </message>
    <message>
        <source>the sighting is of another sandbox</source>
        <translation>die Sichtung betrifft eine andere Sandbox</translation>
    </message>
    <message>
        <source>its answer</source>
        <translation>seine Antwort</translation>
    </message>
    <message>
        <source>its answer is about another sandbox</source>
        <translation>seine Antwort betrifft eine andere Sandbox</translation>
    </message>
    <message>
        <source>the verifier cannot see the sandbox</source>
        <translation>der Verifier sieht die Sandbox nicht</translation>
    </message>
    <message>
        <source>the verifier cannot look</source>
        <translation>der Verifier kann nicht nachsehen</translation>
    </message>
    <message>
        <source>This program is started by Mayfly&apos;s engine</source>
        <translation>Dieses Programm wird von Mayflys Engine gestartet</translation>
    </message>
    <message>
        <source>the other side stopped reading</source>
        <translation>die Gegenseite liest nicht mehr</translation>
    </message>
    <message>
        <source>the connection closed</source>
        <translation>die Verbindung wurde geschlossen</translation>
    </message>
    <message>
        <source>a message is malformed</source>
        <translation>eine Nachricht ist fehlerhaft</translation>
    </message>
    <message>
        <source>a frame announces %1 bytes, over the limit of %2</source>
        <translation>ein Frame kündigt %1 Byte an, mehr als das Limit von %2</translation>
    </message>
    <message>
        <source>unread folder</source>
        <translation>ungelesener Ordner</translation>
    </message>
    <message>
        <source>cannot send</source>
        <translation>Senden nicht möglich</translation>
    </message>
    <message>
        <source>cannot receive</source>
        <translation>Empfangen nicht möglich</translation>
    </message>
    <message>
        <source>a packet held more than it may</source>
        <translation>ein Paket enthielt mehr als erlaubt</translation>
    </message>
    <message>
        <source>it sent more on a connection than it may</source>
        <translation>er hat auf einer Verbindung mehr gesendet als erlaubt</translation>
    </message>
    <message>
        <source>it took bytes that were not sent</source>
        <translation>er hat Bytes quittiert, die nicht gesendet wurden</translation>
    </message>
    <message>
        <source>it used a connection that was never opened</source>
        <translation>er hat eine nie geöffnete Verbindung genutzt</translation>
    </message>
    <message>
        <source>handed over</source>
        <translation>übergeben</translation>
    </message>
    <message>
        <source>it is damaged</source>
        <extracomment>it is damaged: an entry&apos;s name cannot be read</extracomment>
        <translation>ist beschädigt</translation>
    </message>
    <message>
        <source>an entry&apos;s name cannot be read</source>
        <extracomment>it is damaged: an entry&apos;s name cannot be read</extracomment>
        <translation>der Name eines Eintrags ist nicht lesbar</translation>
    </message>
    <message>
        <source>it is encrypted, and the password is missing or wrong</source>
        <translation>ist verschlüsselt, und das Passwort fehlt oder ist falsch</translation>
    </message>
    <message>
        <source>Give it with --archive-password</source>
        <extracomment>Give it with --archive-password. If the password is right, the archive is damaged.</extracomment>
        <translation>Geben Sie es mit --archive-password an</translation>
    </message>
    <message>
        <source>it is damaged, cut short or not a zip or tar archive (%L1)</source>
        <translation>ist beschädigt, abgeschnitten oder kein zip- oder tar-Archiv (%L1)</translation>
    </message>
    <message>
        <source>it holds no Python, Node.js or shell script and no Linux executable</source>
        <translation>enthält weder ein Python-, Node.js- oder Shell-Skript noch ein Linux-Programm</translation>
    </message>
    <message>
        <source>it is not evident which file to run</source>
        <translation>es ist nicht ersichtlich, welche Datei auszuführen ist</translation>
    </message>
    <message>
        <source>the entry %1</source>
        <translation>Einstiegspunkt %1</translation>
    </message>
    <message>
        <source>it has no file %1</source>
        <translation>enthält keine Datei %1</translation>
    </message>
    <message>
        <source>cannot set the mode of %1</source>
        <translation>der Modus von %1 kann nicht gesetzt werden</translation>
    </message>
    <message>
        <source>its %1 is larger than the limit of %L2</source>
        <translation>%1 darin überschreitet das Limit von %L2</translation>
    </message>
    <message>
        <source>cannot write the boot modules</source>
        <translation>die Boot-Module können nicht geschrieben werden</translation>
    </message>
    <message>
        <source>the image must hold one kernel, not %1</source>
        <translation>das Image muss genau einen Kernel enthalten, nicht %1</translation>
    </message>
    <message>
        <source>it is larger than the limit of %L1 once unpacked</source>
        <translation>überschreitet entpackt das Limit von %L1</translation>
    </message>
    <message>
        <source>cannot enter the folder to unpack in</source>
        <translation>Wechsel in den Ordner zum Entpacken nicht möglich</translation>
    </message>
    <message>
        <source>cannot leave the folder</source>
        <translation>der Ordner kann nicht verlassen werden</translation>
    </message>
    <message>
        <source>the root filesystem</source>
        <translation>Wurzeldateisystem</translation>
    </message>
    <message>
        <source>it lacks the image&apos;s %1</source>
        <translation>%1 des Images fehlt</translation>
    </message>
    <message>
        <source>its %1 lists no image</source>
        <translation>%1 darin nennt kein Image</translation>
    </message>
    <message>
        <source>no image in it has a name to choose it by</source>
        <translation>kein Image darin hat einen Namen, über den es sich wählen ließe</translation>
    </message>
    <message>
        <source>Save one image alone, or with a tag</source>
        <translation>Speichern Sie ein einzelnes Image, oder eines mit Tag</translation>
    </message>
    <message>
        <source>its configuration</source>
        <translation>Konfiguration</translation>
    </message>
    <message>
        <source>it is an image for %1, and Mayfly&apos;s guests are linux/amd64</source>
        <translation>ein Image für %1, Mayflys Gäste sind aber linux/amd64</translation>
    </message>
    <message>
        <source>it is not an exported image, an OCI layout or a `docker save` archive</source>
        <translation>weder ein exportiertes Image noch ein OCI-Layout oder ein Archiv von `docker save`</translation>
    </message>
    <message>
        <source>it holds no image named %1</source>
        <translation>enthält kein Image namens %1</translation>
    </message>
    <message>
        <source>cannot make a command executable</source>
        <translation>ein Befehl lässt sich nicht ausführbar machen</translation>
    </message>
    <message>
        <source>it unpacks as %1, and an input has that name</source>
        <translation>wird als %1 entpackt, doch so heißt eine Eingabe</translation>
    </message>
    <message>
        <source>Rename the input</source>
        <translation>Benennen Sie die Eingabe um</translation>
    </message>
    <message>
        <source>it is a single file, and --entry is for a folder or an archive</source>
        <translation>ist eine einzelne Datei, --entry gilt aber für Ordner und Archive</translation>
    </message>
    <message>
        <source>cannot make it executable</source>
        <translation>lässt sich nicht ausführbar machen</translation>
    </message>
    <message>
        <source>cannot run %1</source>
        <translation>%1 kann nicht ausgeführt werden</translation>
    </message>
    <message>
        <source>its first line asks for &quot;%1&quot;</source>
        <translation>die erste Zeile verlangt „%1“</translation>
    </message>
    <message>
        <source>Mayfly runs Python, Node.js, bash and sh scripts</source>
        <translation>Mayfly führt Python-, Node.js-, bash- und sh-Skripte aus</translation>
    </message>
    <message>
        <source>it is not a Python, Node.js or shell script, or a Linux executable</source>
        <translation>kein Python-, Node.js- oder Shell-Skript und kein Linux-Programm</translation>
    </message>
    <message>
        <source>Name a script .py, .js or .sh, or begin it with a #! line</source>
        <translation>Geben Sie einem Skript die Endung .py, .js oder .sh, oder beginnen Sie es mit einer #!-Zeile</translation>
    </message>
    <message>
        <source>it is an executable, but not for x86-64</source>
        <translation>ein Programm, aber nicht für x86-64</translation>
    </message>
    <message>
        <source>it is a device, a socket or a pipe</source>
        <translation>ist ein Gerät, ein Socket oder eine Pipe</translation>
    </message>
    <message>
        <source>its entry %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>cannot make it</source>
        <translation>kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>cannot set its time</source>
        <translation>der Zeitstempel kann nicht gesetzt werden</translation>
    </message>
    <message>
        <source>cannot make the link</source>
        <translation>der Link kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>it is a hard link to a file outside</source>
        <translation>ist ein harter Link auf eine Datei außerhalb</translation>
    </message>
    <message>
        <source>it is a hard link to %1, which is not a file in the archive</source>
        <translation>ist ein harter Link auf %1, doch das ist keine Datei im Archiv</translation>
    </message>
    <message>
        <source>it has no name</source>
        <translation>hat keinen Namen</translation>
    </message>
    <message>
        <source>a folder has the same name</source>
        <translation>ein Ordner hat denselben Namen</translation>
    </message>
    <message>
        <source>cannot limit the worker&apos;s files</source>
        <translation>die Dateien des Workers lassen sich nicht begrenzen</translation>
    </message>
    <message>
        <source>cannot limit the worker&apos;s memory</source>
        <translation>der Speicher des Workers lässt sich nicht begrenzen</translation>
    </message>
    <message>
        <source>the C.UTF-8 locale is missing</source>
        <translation>die Locale C.UTF-8 fehlt</translation>
    </message>
    <message>
        <source>another console is using the demonstration home</source>
        <translation>eine andere Konsole nutzt den Demo-Arbeitsbereich</translation>
    </message>
    <message>
        <source>Close that one first</source>
        <translation>Schließen Sie diese zuerst</translation>
    </message>
    <message>
        <source>it is no longer wanted</source>
        <translation>wird nicht mehr benötigt</translation>
    </message>
    <message>
        <source>it may be frozen, or busy with recovery</source>
        <translation>sie ist vielleicht eingefroren oder mit der Wiederherstellung beschäftigt</translation>
    </message>
    <message>
        <source>If this lasts, run `mayfly engine stop`</source>
        <translation>Hält das an, führen Sie `mayfly engine stop` aus</translation>
    </message>
    <message>
        <source>the run has not ended yet</source>
        <translation>der Lauf ist noch nicht beendet</translation>
    </message>
    <message>
        <source>its evidence does not verify</source>
        <translation>seine Nachweise lassen sich nicht verifizieren</translation>
    </message>
    <message>
        <source>The Evidence page says where</source>
        <translation>Die Seite „Nachweise“ zeigt, wo</translation>
    </message>
    <message>
        <source>only the first %L1 are replayed</source>
        <translation>nur die ersten %L1 werden wiedergegeben</translation>
    </message>
    <message>
        <source>the chosen policy allows none</source>
        <translation>die gewählte Richtlinie erlaubt keines</translation>
    </message>
    <message>
        <source>Allow it on the Policies page</source>
        <translation>Erlauben Sie es auf der Seite „Richtlinien“</translation>
    </message>
    <message>
        <source>the environment&apos;s line &quot;%1&quot; is not of the form NAME=value</source>
        <translation>die Umgebungszeile „%1“ hat nicht die Form NAME=Wert</translation>
    </message>
    <message>
        <source>the environment sets %1 twice</source>
        <translation>die Umgebung setzt %1 doppelt</translation>
    </message>
    <message>
        <source>it was stopped</source>
        <translation>der Lauf wurde gestoppt</translation>
    </message>
    <message>
        <source>it was stopped while its files were being read</source>
        <translation>der Lauf wurde gestoppt, während seine Dateien gelesen wurden</translation>
    </message>
    <message>
        <source>no policy can be used</source>
        <translation>keine Richtlinie ist verwendbar</translation>
    </message>
    <message>
        <source>The Policies page says why</source>
        <translation>Die Seite „Richtlinien“ sagt, warum</translation>
    </message>
    <message>
        <source>paused by the operator</source>
        <translation>vom Bediener pausiert</translation>
    </message>
    <message>
        <source>emergency stop</source>
        <translation>Not-Aus</translation>
    </message>
    <message>
        <source>from the console&apos;s monitor</source>
        <translation>im Monitor der Konsole</translation>
    </message>
    <message>
        <source>version must be higher than %1, which %2 has had</source>
        <translation>version muss höher sein als %1, die %2 bereits hatte</translation>
    </message>
    <message>
        <source>Make it %1, or choose another name</source>
        <translation>Setzen Sie sie auf %1 oder wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>expires must be in the future</source>
        <translation>expires muss in der Zukunft liegen</translation>
    </message>
    <message>
        <source>it is larger than the limit of %L1</source>
        <translation>überschreitet das Limit von %L1</translation>
    </message>
    <message>
        <source>That image is not installed here or not in force, so every run is refused</source>
        <translation>Dieses Image ist hier nicht installiert oder nicht gültig, daher wird jeder Lauf abgelehnt</translation>
    </message>
    <message>
        <source>The history cannot be read, so it is compared only with what is installed now</source>
        <translation>Die Historie ist nicht lesbar, daher wird nur mit dem derzeit Installierten verglichen</translation>
    </message>
    <message>
        <source>this home has no policy named %1 that verifies</source>
        <translation>dieser Arbeitsbereich hat keine verifizierbare Richtlinie namens %1</translation>
    </message>
    <message>
        <source>the host %L1</source>
        <translation>der Host %L1</translation>
    </message>
    <message>
        <source>Mend this draft first</source>
        <translation>Korrigieren Sie zuerst diesen Entwurf</translation>
    </message>
    <message>
        <source>Checking and saving it</source>
        <translation>Es wird geprüft und gespeichert</translation>
    </message>
    <message>
        <source>%1 is neither a signed policy nor JSON in UTF-8 of at most %L2</source>
        <translation>%1 ist weder eine signierte Richtlinie noch JSON in UTF-8 von höchstens %L2</translation>
    </message>
    <message>
        <source>it is longer than is on record</source>
        <translation>ist länger als verzeichnet</translation>
    </message>
    <message>
        <source>the limits are saved, but some runs were left alone</source>
        <extracomment>the limits are saved, but some runs were left alone: …</extracomment>
        <translation>die Limits sind gespeichert, aber einige Läufe blieben unberührt</translation>
    </message>
    <message>
        <source>The others are done</source>
        <extracomment>…. The others are done.</extracomment>
        <translation>Die übrigen sind erledigt</translation>
    </message>
    <message>
        <source>the arguments must be a JSON object</source>
        <extracomment>the arguments must be a JSON object: …</extracomment>
        <translation>die Argumente müssen ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>erlaubt</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>denied</source>
        <translation>verweigert</translation>
    </message>
    <message>
        <source>looser</source>
        <translation>lockerer</translation>
    </message>
    <message>
        <source>stricter</source>
        <translation>strenger</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>older</source>
        <translation>ältere</translation>
    </message>
    <message>
        <source>newer</source>
        <translation>neuere</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>second</source>
        <translation>Sekunde</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>Minute</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>week</source>
        <translation>Woche</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>recording</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>artifact</source>
        <translation>Artefakt</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>Netzwerkverkehr</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>Checkpoint</translation>
    </message>
    <message>
        <source>index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Layer</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>deny</source>
        <translation>Verweigern</translation>
    </message>
    <message>
        <source>simulate</source>
        <translation>Simulieren</translation>
    </message>
    <message>
        <source>allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>native</source>
        <translation>nativ</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>nur lesend</translation>
    </message>
    <message>
        <source>closed-world</source>
        <translation>ohne Außenkontakt</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>filesystem</source>
        <translation>Dateisystem</translation>
    </message>
    <message>
        <source>namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>maps it</source>
        <translation>hat es gemappt</translation>
    </message>
    <message>
        <source>works in it</source>
        <translation>arbeitet darin</translation>
    </message>
    <message>
        <source>has a mount of it</source>
        <translation>hat einen Mount davon</translation>
    </message>
    <message>
        <source>has descriptor %1 open on it</source>
        <translation>hat es über Deskriptor %1 geöffnet</translation>
    </message>
    <message>
        <source>process %1 (%2) %L3</source>
        <translation>Prozess %1 (%2) %L3</translation>
    </message>
    <message>
        <source>created</source>
        <translation>angelegt</translation>
    </message>
    <message>
        <source>truncated</source>
        <translation>gekürzt</translation>
    </message>
    <message>
        <source>jail</source>
        <translation>Jail</translation>
    </message>
    <message>
        <source>socket</source>
        <translation>Socket</translation>
    </message>
    <message>
        <source>lease</source>
        <translation>Lease</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>%1 hinzugefügt</translation>
    </message>
    <message>
        <source>%1 changed</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>%1 entfernt</translation>
    </message>
    <message>
        <source>a host&apos;s name or address</source>
        <translation>Name oder Adresse eines Hosts</translation>
    </message>
    <message>
        <source>a header&apos;s name</source>
        <translation>der Name eines Headers</translation>
    </message>
    <message>
        <source>four plain numbers</source>
        <translation>eine Folge von vier einfachen Zahlen</translation>
    </message>
    <message>
        <source>%1 is %L2 (%3), which can never be listed</source>
        <translation>%1 ist %L2 (%3) und kann nie aufgeführt werden</translation>
    </message>
    <message>
        <source>%1 is %2, which frames or routes a request and cannot carry a secret</source>
        <translation>%1 ist %2, was eine Anfrage rahmt oder leitet und kein Secret tragen kann</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>Address already in use</source>
        <translation>Adresse wird bereits verwendet</translation>
    </message>
    <message>
        <source>Resource temporarily unavailable</source>
        <translation>Ressource vorübergehend nicht verfügbar</translation>
    </message>
    <message>
        <source>Bad file descriptor</source>
        <translation>Ungültiger Dateideskriptor</translation>
    </message>
    <message>
        <source>Device or resource busy</source>
        <translation>Gerät oder Ressource belegt</translation>
    </message>
    <message>
        <source>Connection refused</source>
        <translation>Verbindung abgelehnt</translation>
    </message>
    <message>
        <source>Connection reset by peer</source>
        <translation>Verbindung von der Gegenseite zurückgesetzt</translation>
    </message>
    <message>
        <source>Disk quota exceeded</source>
        <translation>Datenträgerkontingent überschritten</translation>
    </message>
    <message>
        <source>File exists</source>
        <translation>Datei existiert bereits</translation>
    </message>
    <message>
        <source>File too large</source>
        <translation>Datei zu groß</translation>
    </message>
    <message>
        <source>No route to host</source>
        <translation>Keine Route zum Host</translation>
    </message>
    <message>
        <source>Invalid argument</source>
        <translation>Ungültiges Argument</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>Ist ein Verzeichnis</translation>
    </message>
    <message>
        <source>Too many levels of symbolic links</source>
        <translation>Zu viele Ebenen symbolischer Links</translation>
    </message>
    <message>
        <source>Too many open files</source>
        <translation>Zu viele offene Dateien</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translation>Dateiname zu lang</translation>
    </message>
    <message>
        <source>Network is unreachable</source>
        <translation>Netzwerk nicht erreichbar</translation>
    </message>
    <message>
        <source>No such device</source>
        <translation>Gerät nicht vorhanden</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Verzeichnis nicht gefunden</translation>
    </message>
    <message>
        <source>Exec format error</source>
        <translation>Ungültiges Programmformat</translation>
    </message>
    <message>
        <source>Cannot allocate memory</source>
        <translation>Nicht genug Speicher</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>Kein Platz mehr auf dem Gerät</translation>
    </message>
    <message>
        <source>Function not implemented</source>
        <translation>Funktion nicht implementiert</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translation>Kein Verzeichnis</translation>
    </message>
    <message>
        <source>Directory not empty</source>
        <translation>Verzeichnis nicht leer</translation>
    </message>
    <message>
        <source>No such device or address</source>
        <translation>Gerät oder Adresse nicht vorhanden</translation>
    </message>
    <message>
        <source>Operation not supported</source>
        <translation>Vorgang nicht unterstützt</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translation>Vorgang nicht erlaubt</translation>
    </message>
    <message>
        <source>Broken pipe</source>
        <translation>Pipe unterbrochen</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>No such process</source>
        <translation>Prozess nicht vorhanden</translation>
    </message>
    <message>
        <source>Connection timed out</source>
        <translation>Zeitüberschreitung der Verbindung</translation>
    </message>
    <message>
        <source>Invalid cross-device link</source>
        <translation>Ungültiger Link über Gerätegrenzen</translation>
    </message>
    <message>
        <source>If Mayfly has been upgraded, start the new program</source>
        <extracomment>If Mayfly has been upgraded, start the new program. To go on with this one, run `mayfly engine stop`.</extracomment>
        <translation>Falls Mayfly aktualisiert wurde, starten Sie das neue Programm</translation>
    </message>
    <message>
        <source>To go on with this one, run `mayfly engine stop`</source>
        <extracomment>If Mayfly has been upgraded, start the new program. To go on with this one, run `mayfly engine stop`.</extracomment>
        <translation>Um mit diesem weiterzuarbeiten, führen Sie `mayfly engine stop` aus</translation>
    </message>
    <message>
        <source>cannot ask the earlier engine to leave</source>
        <translation>die frühere Engine lässt sich nicht zum Beenden auffordern</translation>
    </message>
    <message>
        <source>the engine of an earlier Mayfly is finishing its runs, and a new one then takes over</source>
        <translation>die Engine eines früheren Mayfly schließt ihre Läufe ab, danach übernimmt eine neue</translation>
    </message>
    <message>
        <source>Try again when they have ended</source>
        <extracomment>Try again when they have ended. `mayfly engine stop` cancels them.</extracomment>
        <translation>Versuchen Sie es erneut, wenn sie beendet sind</translation>
    </message>
    <message>
        <source>`mayfly engine stop` cancels them</source>
        <extracomment>Try again when they have ended. `mayfly engine stop` cancels them.</extracomment>
        <translation>`mayfly engine stop` bricht sie ab</translation>
    </message>
    <message>
        <source>Waiting for the engine of an earlier Mayfly to finish its runs</source>
        <extracomment>Waiting for the engine of an earlier Mayfly to finish its runs. `mayfly engine stop` cancels them.</extracomment>
        <translation>Es wird gewartet, bis die Engine eines früheren Mayfly ihre Läufe abgeschlossen hat</translation>
    </message>
    <message>
        <source>making way for an upgrade</source>
        <translation>Übergabe an eine neue Version</translation>
    </message>
    <message>
        <source>/tmp has too little free space, and building an image takes about 1 GiB there</source>
        <translation>in /tmp ist zu wenig frei, der Bau eines Images braucht dort etwa 1 GiB</translation>
    </message>
    <message>
        <source>Free some space in /tmp, or use an exported image</source>
        <extracomment>Free some space in /tmp, or use an exported image: `mayfly init --image FILE`.</extracomment>
        <translation>Schaffen Sie Platz in /tmp oder nutzen Sie ein exportiertes Image</translation>
    </message>
    <message>
        <source>`mayfly init --image FILE`</source>
        <extracomment>Free some space in /tmp, or use an exported image: `mayfly init --image FILE`.</extracomment>
        <translation>`mayfly init --image DATEI`</translation>
    </message>
    <message>
        <source>the mirror cannot be used</source>
        <extracomment>the mirror cannot be used: …</extracomment>
        <translation>der Spiegelserver ist nicht verwendbar</translation>
    </message>
    <message>
        <source>Either this computer&apos;s clock is wrong, or the mirror is out of date</source>
        <extracomment>Either this computer&apos;s clock is wrong, or the mirror is out of date. Set the clock, or name another mirror with --mirror.</extracomment>
        <translation>Entweder geht die Uhr dieses Rechners falsch, oder der Spiegelserver ist veraltet</translation>
    </message>
    <message>
        <source>Set the clock, or name another mirror with --mirror</source>
        <extracomment>Either this computer&apos;s clock is wrong, or the mirror is out of date. Set the clock, or name another mirror with --mirror.</extracomment>
        <translation>Stellen Sie die Uhr oder nennen Sie mit --mirror einen anderen Spiegelserver</translation>
    </message>
    <message>
        <source>No key that this computer has vouches for the mirror</source>
        <extracomment>No key that this computer has vouches for the mirror. Update the package debian-archive-keyring, or name another mirror with --mirror.</extracomment>
        <translation>Kein Schlüssel auf diesem Rechner bürgt für den Spiegelserver</translation>
    </message>
    <message>
        <source>Update the package debian-archive-keyring, or name another mirror with --mirror</source>
        <extracomment>No key that this computer has vouches for the mirror. Update the package debian-archive-keyring, or name another mirror with --mirror.</extracomment>
        <translation>Aktualisieren Sie das Paket debian-archive-keyring oder nennen Sie mit --mirror einen anderen Spiegelserver</translation>
    </message>
    <message>
        <source>Debian 13 is not at that address</source>
        <extracomment>Debian 13 is not at that address. Give --mirror the URL of the folder that holds dists/.</extracomment>
        <translation>Unter dieser Adresse liegt kein Debian 13</translation>
    </message>
    <message>
        <source>Give --mirror the URL of the folder that holds dists/</source>
        <extracomment>Debian 13 is not at that address. Give --mirror the URL of the folder that holds dists/.</extracomment>
        <translation>Geben Sie --mirror die URL des Ordners, der dists/ enthält</translation>
    </message>
    <message>
        <source>Check the network, set http_proxy if it needs a proxy, or name a Debian mirror with --mirror</source>
        <extracomment>Check the network, set http_proxy if it needs a proxy, or name a Debian mirror with --mirror. `mayfly init --image FILE` needs no network.</extracomment>
        <translation>Prüfen Sie das Netzwerk, setzen Sie bei Bedarf http_proxy oder nennen Sie mit --mirror einen Debian-Spiegelserver</translation>
    </message>
    <message>
        <source>`mayfly init --image FILE` needs no network</source>
        <extracomment>Check the network, set http_proxy if it needs a proxy, or name a Debian mirror with --mirror. `mayfly init --image FILE` needs no network.</extracomment>
        <translation>`mayfly init --image DATEI` braucht kein Netzwerk</translation>
    </message>
    <message>
        <source>the user %1 has no account, and so no subordinate ids</source>
        <translation>der Benutzer %1 hat kein Konto und daher keine untergeordneten IDs</translation>
    </message>
    <message>
        <source>Use an account that has a name, or an exported image</source>
        <extracomment>Use an account that has a name, or an exported image: `mayfly init --image FILE`.</extracomment>
        <translation>Nutzen Sie ein Konto mit Namen oder ein exportiertes Image</translation>
    </message>
    <message>
        <source>the user %1 has only %2 subordinate ids in %3</source>
        <translation>der Benutzer %1 hat in %3 nur %2 untergeordnete IDs</translation>
    </message>
    <message>
        <source>As root, change that line to `%1:%2:%3`</source>
        <translation>Ändern Sie diese Zeile als root in `%1:%2:%3`</translation>
    </message>
    <message>
        <source>Run `echo &apos;%1:%2:%3&apos; | sudo tee -a %4`</source>
        <translation>Führen Sie `echo &apos;%1:%2:%3&apos; | sudo tee -a %4` aus</translation>
    </message>
    <message>
        <source>within the VM</source>
        <translation>innerhalb der VM</translation>
    </message>
    <message>
        <source>there is room on the disk</source>
        <translation>auf dem Datenträger ist genug Platz</translation>
    </message>
    <message>
        <source>the default policy&apos;s image is %1 days old, so it may lack security updates</source>
        <translation>das Image der Standardrichtlinie ist %1 Tage alt, ihm können also Sicherheitsupdates fehlen</translation>
    </message>
    <message>
        <source>Import a newer one, and move the policies to it with `mayfly image pin`</source>
        <translation>Importieren Sie ein neueres und stellen Sie die Richtlinien mit `mayfly image pin` darauf um</translation>
    </message>
    <message>
        <source>`mayfly image updates %1` lists them, and `mayfly image rebuild %2` brings them in</source>
        <translation>`mayfly image updates %1` listet sie auf, und `mayfly image rebuild %2` übernimmt sie</translation>
    </message>
    <message>
        <source>image age</source>
        <translation>Alter des Images</translation>
    </message>
    <message>
        <source>the image is not known to be old</source>
        <translation>das Image ist nicht als veraltet bekannt</translation>
    </message>
    <message>
        <source>there is memory for a VM</source>
        <translation>der Speicher reicht für eine VM</translation>
    </message>
    <message>
        <source>the mirror answers, and has Debian 13</source>
        <translation>der Spiegelserver antwortet und führt Debian 13</translation>
    </message>
    <message>
        <source>The kernel allows too few namespaces</source>
        <extracomment>The kernel allows too few namespaces: … is …. Run `sudo sysctl …=15000`, and put that setting in /etc/sysctl.d to keep it.</extracomment>
        <translation>Der Kernel erlaubt zu wenige Namespaces</translation>
    </message>
    <message>
        <source>Run `sudo sysctl %1=15000`, and put that setting in /etc/sysctl.d to keep it</source>
        <extracomment>The kernel allows too few namespaces: … is …. Run `sudo sysctl …=15000`, and put that setting in /etc/sysctl.d to keep it.</extracomment>
        <translation>Führen Sie `sudo sysctl %1=15000` aus und tragen Sie die Einstellung dauerhaft in /etc/sysctl.d ein</translation>
    </message>
    <message>
        <source>Run `sudo sysctl kernel.unprivileged_userns_clone=1`, and put that setting in /etc/sysctl.d to keep it</source>
        <extracomment>User namespaces are reserved for root. Run `sudo sysctl kernel.unprivileged_userns_clone=1`, and put that setting in /etc/sysctl.d to keep it.</extracomment>
        <translation>Führen Sie `sudo sysctl kernel.unprivileged_userns_clone=1` aus und tragen Sie die Einstellung dauerhaft in /etc/sysctl.d ein</translation>
    </message>
    <message>
        <source>To allow them to bubblewrap alone, run `sudo apt install apparmor-profiles &amp;&amp; sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ &amp;&amp; sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`</source>
        <extracomment>AppArmor restricts user namespaces. To allow them to bubblewrap alone, run `sudo apt install apparmor-profiles &amp;&amp; sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ &amp;&amp; sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`.</extracomment>
        <translation>Um sie allein bubblewrap zu erlauben, führen Sie `sudo apt install apparmor-profiles &amp;&amp; sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ &amp;&amp; sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict` aus</translation>
    </message>
    <message>
        <source>The processor supports it</source>
        <extracomment>The processor supports it. Run `sudo modprobe kvm_intel`, which fails if the firmware has virtualization turned off. A container must be given the device.</extracomment>
        <translation>Der Prozessor unterstützt KVM</translation>
    </message>
    <message>
        <source>Run `sudo modprobe kvm_intel`, which fails if the firmware has virtualization turned off</source>
        <extracomment>The processor supports it. Run `sudo modprobe kvm_intel`, which fails if the firmware has virtualization turned off. A container must be given the device.</extracomment>
        <translation>Führen Sie `sudo modprobe kvm_intel` aus; das scheitert, wenn die Virtualisierung in der Firmware abgeschaltet ist</translation>
    </message>
    <message>
        <source>A container must be given the device</source>
        <extracomment>The processor supports it. Run `sudo modprobe kvm_intel`, which fails if the firmware has virtualization turned off. A container must be given the device.</extracomment>
        <translation>Einem Container muss das Gerät übergeben werden</translation>
    </message>
    <message>
        <source>Run `sudo modprobe kvm_amd`, which fails if the firmware has virtualization turned off</source>
        <extracomment>The processor supports it. Run `sudo modprobe kvm_amd`, which fails if the firmware has virtualization turned off. A container must be given the device.</extracomment>
        <translation>Führen Sie `sudo modprobe kvm_amd` aus; das scheitert, wenn die Virtualisierung in der Firmware abgeschaltet ist</translation>
    </message>
    <message>
        <source>This computer is itself a VM</source>
        <extracomment>This computer is itself a VM. Turn on nested virtualization for it.</extracomment>
        <translation>Dieser Rechner ist selbst eine VM</translation>
    </message>
    <message>
        <source>Turn on nested virtualization for it</source>
        <extracomment>This computer is itself a VM. Turn on nested virtualization for it.</extracomment>
        <translation>Aktivieren Sie für ihn die verschachtelte Virtualisierung</translation>
    </message>
    <message>
        <source>Turn on virtualization (VT-x or AMD-V) in the firmware</source>
        <translation>Aktivieren Sie die Virtualisierung (VT-x oder AMD-V) in der Firmware</translation>
    </message>
    <message>
        <source>It is reserved for root, and jails never run as root</source>
        <extracomment>It is reserved for root, and jails never run as root. Run `sudo chgrp kvm /dev/kvm &amp;&amp; sudo chmod 660 /dev/kvm`, and check again.</extracomment>
        <translation>Es ist root vorbehalten, und Jails laufen nie als root</translation>
    </message>
    <message>
        <source>Run `sudo chgrp kvm /dev/kvm &amp;&amp; sudo chmod 660 /dev/kvm`, and check again</source>
        <extracomment>It is reserved for root, and jails never run as root. Run `sudo chgrp kvm /dev/kvm &amp;&amp; sudo chmod 660 /dev/kvm`, and check again.</extracomment>
        <translation>Führen Sie `sudo chgrp kvm /dev/kvm &amp;&amp; sudo chmod 660 /dev/kvm` aus und prüfen Sie erneut</translation>
    </message>
    <message>
        <source>You joined its group after this session began</source>
        <extracomment>You joined its group after this session began. Log in again, and run `mayfly engine stop`.</extracomment>
        <translation>Sie sind seiner Gruppe erst nach Beginn dieser Sitzung beigetreten</translation>
    </message>
    <message>
        <source>Log in again, and run `mayfly engine stop`</source>
        <extracomment>You joined its group after this session began. Log in again, and run `mayfly engine stop`.</extracomment>
        <translation>Melden Sie sich neu an und führen Sie `mayfly engine stop` aus</translation>
    </message>
    <message>
        <source>You are not in its group</source>
        <extracomment>You are not in its group. Run `sudo adduser $USER $(stat -c %G /dev/kvm)`, log in again, and run `mayfly engine stop`.</extracomment>
        <translation>Sie sind nicht in seiner Gruppe</translation>
    </message>
    <message>
        <source>Run `sudo adduser $USER $(stat -c %G /dev/kvm)`, log in again, and run `mayfly engine stop`</source>
        <extracomment>You are not in its group. Run `sudo adduser $USER $(stat -c %G /dev/kvm)`, log in again, and run `mayfly engine stop`.</extracomment>
        <translation>Führen Sie `sudo adduser $USER $(stat -c %G /dev/kvm)` aus, melden Sie sich neu an und führen Sie `mayfly engine stop` aus</translation>
    </message>
    <message>
        <source>the disk of %1 has only %L2 free, and Mayfly needs %L3 there</source>
        <translation>auf dem Datenträger von %1 sind nur %L2 frei, Mayfly braucht dort %L3</translation>
    </message>
    <message>
        <source>Free some space</source>
        <extracomment>Free some space. `mayfly image prune` removes unused images, and `mayfly retention` limits the evidence that is kept.</extracomment>
        <translation>Schaffen Sie Platz</translation>
    </message>
    <message>
        <source>`mayfly image prune` removes unused images, and `mayfly retention` limits the evidence that is kept</source>
        <extracomment>Free some space. `mayfly image prune` removes unused images, and `mayfly retention` limits the evidence that is kept.</extracomment>
        <translation>`mayfly image prune` entfernt ungenutzte Images, und `mayfly retention` begrenzt die aufbewahrten Nachweise</translation>
    </message>
    <message>
        <source>there is no /dev/kvm, so VMs run under software emulation, which is slower and which QEMU does not treat as a security boundary</source>
        <translation>es gibt kein /dev/kvm, daher laufen VMs unter Software-Emulation, die langsamer ist und die QEMU nicht als Sicherheitsgrenze betrachtet</translation>
    </message>
    <message>
        <source>jails may not open /dev/kvm, so VMs run under software emulation, which is slower and which QEMU does not treat as a security boundary</source>
        <translation>Jails dürfen /dev/kvm nicht öffnen, daher laufen VMs unter Software-Emulation, die langsamer ist und die QEMU nicht als Sicherheitsgrenze betrachtet</translation>
    </message>
    <message>
        <source>this computer has only %L1 of memory, of which Mayfly leaves 1 GiB to other programs, so a policy may not fit</source>
        <translation>dieser Rechner hat nur %L1 Speicher, wovon Mayfly 1 GiB anderen Programmen lässt, daher passt eine Richtlinie womöglich nicht</translation>
    </message>
    <message>
        <source>Give it 4 GiB or more, or use a policy with less memory_mib and disk_mib</source>
        <translation>Geben Sie ihm mindestens 4 GiB oder nutzen Sie eine Richtlinie mit weniger memory_mib und disk_mib</translation>
    </message>
    <message>
        <source>only %L1 of memory is free, and a run can take 1.5 GiB</source>
        <translation>nur %L1 Speicher sind frei, ein Lauf kann aber 1,5 GiB belegen</translation>
    </message>
    <message>
        <source>Close other programs, or use a policy with less memory_mib and disk_mib</source>
        <translation>Schließen Sie andere Programme oder nutzen Sie eine Richtlinie mit weniger memory_mib und disk_mib</translation>
    </message>
    <message>
        <source>Free some space, or set MAYFLY_HOME to a folder on another disk</source>
        <translation>Schaffen Sie Platz oder setzen Sie MAYFLY_HOME auf einen Ordner auf einem anderen Datenträger</translation>
    </message>
    <message>
        <source>Room to study a suspicious tool</source>
        <translation>Zum Untersuchen eines verdächtigen Tools</translation>
    </message>
    <message>
        <source>Short calls of a tool</source>
        <translation>Kurze Tool-Aufrufe</translation>
    </message>
    <message>
        <source>Long sessions, with a terminal</source>
        <translation>Lange Sitzungen mit Terminal</translation>
    </message>
    <message>
        <source>Text with a colon goes in quotes</source>
        <translation>Text mit Doppelpunkt gehört in Anführungszeichen</translation>
    </message>
    <message>
        <source>%1 must be sha256</source>
        <translation>%1 muss bestehen aus sha256</translation>
    </message>
    <message>
        <source>and 64 lower-case hex digits, not %1</source>
        <translation>und 64 kleingeschriebenen Hexziffern, nicht %1</translation>
    </message>
    <message>
        <source>If the password is right, the archive is damaged</source>
        <extracomment>Give it with --archive-password. If the password is right, the archive is damaged.</extracomment>
        <translation>Stimmt das Passwort, ist das Archiv beschädigt</translation>
    </message>
    <message>
        <source>Receipt given through the broker</source>
        <translation>Beleg über den Broker ausgegeben</translation>
    </message>
    <message>
        <source>Absence checked again for a client</source>
        <translation>Abwesenheit für einen Client erneut geprüft</translation>
    </message>
    <message>
        <source>looking for late Pods</source>
        <translation>Suche nach verspäteten Pods</translation>
    </message>
    <message>
        <source>Unpacking the image in a jail</source>
        <translation>Das Image wird in einem Jail entpackt</translation>
    </message>
    <message>
        <source>kubectl failed</source>
        <extracomment>kubectl failed: …</extracomment>
        <translation>kubectl ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>no cluster is connected</source>
        <translation>es ist kein Cluster verbunden</translation>
    </message>
    <message>
        <source>Run `mayfly cluster connect`</source>
        <translation>Führen Sie `mayfly cluster connect` aus</translation>
    </message>
    <message>
        <source>kubectl did not finish in time</source>
        <translation>kubectl wurde nicht rechtzeitig fertig</translation>
    </message>
    <message>
        <source>the cluster&apos;s answer</source>
        <translation>die Antwort des Clusters</translation>
    </message>
    <message>
        <source>the cluster&apos;s answer is longer than the limit of %L1</source>
        <translation>die Antwort des Clusters ist länger als die Grenze von %L1</translation>
    </message>
    <message>
        <source>the cluster has no namespace %1</source>
        <translation>der Cluster hat keinen Namespace %1</translation>
    </message>
    <message>
        <source>the namespace %1 has no NetworkPolicy default-deny that shuts in every Pod</source>
        <translation>der Namespace %1 hat keine NetworkPolicy default-deny, die jeden Pod abschottet</translation>
    </message>
    <message>
        <source>Apply the one that comes with Mayfly</source>
        <translation>Wenden Sie die mit Mayfly gelieferte an</translation>
    </message>
    <message>
        <source>a Pod cannot mount a layer</source>
        <translation>ein Pod kann keinen Layer einhängen</translation>
    </message>
    <message>
        <source>Choose a policy whose provider is microvm</source>
        <translation>Wählen Sie eine Richtlinie mit dem Provider microvm</translation>
    </message>
    <message>
        <source>it cannot be a spare</source>
        <translation>sie kann keine Reserve-VM sein</translation>
    </message>
    <message>
        <source>the policy %1 is not the version that was asked for</source>
        <translation>die Richtlinie %1 hat nicht die angefragte Version</translation>
    </message>
    <message>
        <source>The run&apos;s Pod was lost</source>
        <extracomment>The run&apos;s Pod was lost: …</extracomment>
        <translation>Der Pod des Laufs ist ausgefallen</translation>
    </message>
    <message>
        <source>no policy has been read</source>
        <translation>es wurde keine Richtlinie gelesen</translation>
    </message>
    <message>
        <source>the cluster cannot be used</source>
        <extracomment>the cluster cannot be used: …</extracomment>
        <translation>der Cluster ist nicht nutzbar</translation>
    </message>
    <message>
        <source>cannot create the Pod</source>
        <extracomment>cannot create the Pod: …</extracomment>
        <translation>der Pod lässt sich nicht erzeugen</translation>
    </message>
    <message>
        <source>cannot read the Pod&apos;s log</source>
        <extracomment>cannot read the Pod&apos;s log: …</extracomment>
        <translation>das Log des Pods lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>the Pod&apos;s log does not begin as a runner&apos;s does</source>
        <translation>das Log des Pods beginnt nicht wie das eines Runners</translation>
    </message>
    <message>
        <source>the Pod&apos;s runner did not start in time</source>
        <translation>der Runner des Pods ist nicht rechtzeitig gestartet</translation>
    </message>
    <message>
        <source>the Pod&apos;s runner did not reach the engine in time</source>
        <translation>der Runner des Pods hat die Engine nicht rechtzeitig erreicht</translation>
    </message>
    <message>
        <source>It needs `mayfly broker serve --runners`, and a NetworkPolicy that lets it connect there</source>
        <translation>Er braucht `mayfly broker serve --runners` und eine NetworkPolicy, die ihm die Verbindung dorthin erlaubt</translation>
    </message>
    <message>
        <source>in a Pod the tool and its inputs count against limits.disk_mib, and they have %L1</source>
        <translation>in einem Pod zählen das Tool und seine Eingaben zu limits.disk_mib, und sie umfassen %L1</translation>
    </message>
    <message>
        <source>kubernetes.image is an export of another image than the policy&apos;s, or by another version of Mayfly</source>
        <translation>kubernetes.image ist der Export eines anderen Images als dem der Richtlinie oder stammt von einer anderen Mayfly-Version</translation>
    </message>
    <message>
        <source>Export it again with `mayfly cluster image`</source>
        <translation>Exportieren Sie es mit `mayfly cluster image` erneut</translation>
    </message>
    <message>
        <source>the cluster did not report the end of the Pod&apos;s runner in time</source>
        <translation>der Cluster hat das Ende des Runners nicht rechtzeitig gemeldet</translation>
    </message>
    <message>
        <source>the Pod&apos;s termination message is not its runner&apos;s</source>
        <translation>die Abschlussmeldung des Pods stammt nicht von seinem Runner</translation>
    </message>
    <message>
        <source>cannot look at the Pod</source>
        <extracomment>cannot look at the Pod: …</extracomment>
        <translation>der Pod lässt sich nicht abfragen</translation>
    </message>
    <message>
        <source>someone else deleted the Pod</source>
        <translation>jemand anderes hat den Pod gelöscht</translation>
    </message>
    <message>
        <source>someone replaced the Pod with another</source>
        <translation>jemand hat den Pod durch einen anderen ersetzt</translation>
    </message>
    <message>
        <source>the Pod is not running</source>
        <extracomment>the Pod is not running: …</extracomment>
        <translation>der Pod läuft nicht</translation>
    </message>
    <message>
        <source>the Pod&apos;s runner ended</source>
        <extracomment>the Pod&apos;s runner ended: …</extracomment>
        <translation>der Runner des Pods wurde beendet</translation>
    </message>
    <message>
        <source>the cluster added %1.%2 to the Pod</source>
        <translation>der Cluster hat dem Pod %1.%2 hinzugefügt</translation>
    </message>
    <message>
        <source>the cluster changed the Pod&apos;s %1</source>
        <translation>der Cluster hat %1 des Pods geändert</translation>
    </message>
    <message>
        <source>Exempt the namespace from whatever mutates Pods</source>
        <translation>Nehmen Sie den Namespace von allem aus, was Pods verändert</translation>
    </message>
    <message>
        <source>no run of that id waits for a runner</source>
        <translation>kein Lauf mit dieser ID wartet auf einen Runner</translation>
    </message>
    <message>
        <source>its certificate is not the one in the Pod&apos;s log</source>
        <translation>sein Zertifikat ist nicht das aus dem Log des Pods</translation>
    </message>
    <message>
        <source>%1 must be set when the provider is kubernetes</source>
        <translation>%1 muss gesetzt sein, wenn der Provider kubernetes ist</translation>
    </message>
    <message>
        <source>`kubectl get runtimeclass` lists them</source>
        <translation>`kubectl get runtimeclass` listet sie auf</translation>
    </message>
    <message>
        <source>`mayfly cluster image` makes it</source>
        <translation>`mayfly cluster image` erzeugt es</translation>
    </message>
    <message>
        <source>A Pod cannot be held to an exact number of processes, files or CPU seconds</source>
        <translation>Ein Pod lässt sich nicht auf eine genaue Zahl von Prozessen, Dateien oder CPU-Sekunden begrenzen</translation>
    </message>
    <message>
        <source>%1 asks for what the provider kubernetes cannot enforce</source>
        <translation>%1 verlangt etwas, das der Provider kubernetes nicht durchsetzen kann</translation>
    </message>
    <message>
        <source>Set it to %1, or choose the provider microvm</source>
        <translation>Setzen Sie es auf %1 oder wählen Sie den Provider microvm</translation>
    </message>
    <message>
        <source>write %L1 to a disk that is destroyed with its sandbox</source>
        <translation>%L1 auf einen Datenträger schreiben, der mit seiner Sandbox zerstört wird</translation>
    </message>
    <message>
        <source>%L1, %L2, %L3, decoys, in Kubernetes</source>
        <translation>%L1, %L2, %L3, Köder, in Kubernetes</translation>
    </message>
    <message>
        <source>%L1, %L2, %L3, in Kubernetes</source>
        <translation>%L1, %L2, %L3, in Kubernetes</translation>
    </message>
    <message>
        <source>become root, or change its image</source>
        <translation>root werden oder sein Image ändern</translation>
    </message>
    <message>
        <source>run in a Pod, isolated by the runtime class %1</source>
        <translation>in einem Pod laufen, isoliert durch die Runtime-Klasse %1</translation>
    </message>
    <message>
        <source>pass its limits on processes, files and CPU time for a moment</source>
        <translation>seine Grenzen für Prozesse, Dateien und CPU-Zeit kurz überschreiten</translation>
    </message>
    <message>
        <source>1 to 63 lower-case letters, digits and inner hyphens</source>
        <translation>1 bis 63 Kleinbuchstaben, Ziffern und innere Bindestriche</translation>
    </message>
    <message>
        <source>an image&apos;s name followed by @ and its digest</source>
        <translation>der Name eines Images, gefolgt von @ und seinem Hash</translation>
    </message>
    <message>
        <source>Provider</source>
        <translation>Provider</translation>
    </message>
    <message>
        <source>The other fields here count only for Kubernetes</source>
        <extracomment>The other fields here count only for Kubernetes. A policy that asks for what a Pod cannot enforce is refused. Where other sections say how a limit is enforced, they speak of a VM.</extracomment>
        <translation>Die übrigen Felder hier gelten nur für Kubernetes</translation>
    </message>
    <message>
        <source>A policy that asks for what a Pod cannot enforce is refused</source>
        <extracomment>The other fields here count only for Kubernetes. A policy that asks for what a Pod cannot enforce is refused. Where other sections say how a limit is enforced, they speak of a VM.</extracomment>
        <translation>Eine Richtlinie, die verlangt, was ein Pod nicht durchsetzen kann, wird abgelehnt</translation>
    </message>
    <message>
        <source>A microVM on this host, or a Pod in the connected Kubernetes cluster</source>
        <translation>Eine MicroVM auf diesem Host oder ein Pod im verbundenen Kubernetes-Cluster</translation>
    </message>
    <message>
        <source>Namespace</source>
        <translation>Namespace</translation>
    </message>
    <message>
        <source>Where the Pod is made</source>
        <translation>Wo der Pod erzeugt wird</translation>
    </message>
    <message>
        <source>Runtime class</source>
        <translation>Runtime-Klasse</translation>
    </message>
    <message>
        <source>What isolates the Pod, such as gvisor</source>
        <translation>Was den Pod isoliert, etwa gvisor</translation>
    </message>
    <message>
        <source>With plain runc, the tool shares the node&apos;s kernel</source>
        <translation>Mit reinem runc teilt das Tool den Kernel des Knotens</translation>
    </message>
    <message>
        <source>Container image</source>
        <translation>Container-Image</translation>
    </message>
    <message>
        <source>The export of the policy&apos;s image, as NAME@sha256:DIGEST</source>
        <translation>Der Export des Images der Richtlinie, als NAME@sha256:HASH</translation>
    </message>
    <message>
        <source>Time to start</source>
        <translation>Zeit zum Starten</translation>
    </message>
    <message>
        <source>For scheduling the Pod, pulling its image and handing it the tool</source>
        <translation>Um den Pod einzuplanen, sein Image zu laden und ihm das Tool zu übergeben</translation>
    </message>
    <message>
        <source>Accept sampled limits</source>
        <translation>Stichproben-Grenzen akzeptieren</translation>
    </message>
    <message>
        <source>In a Pod, processes, files and CPU time are counted at intervals, so a tool can overshoot before it is ended</source>
        <translation>In einem Pod werden Prozesse, Dateien und CPU-Zeit in Abständen gezählt, sodass ein Tool die Grenze überschreiten kann, bevor es beendet wird</translation>
    </message>
    <message>
        <source>A policy for Kubernetes must accept this</source>
        <translation>Eine Richtlinie für Kubernetes muss dies akzeptieren</translation>
    </message>
    <message>
        <source>%1/%2, in Kubernetes</source>
        <translation>%1/%2, in Kubernetes</translation>
    </message>
    <message>
        <source>the manifest is not the one that the Pod was made for</source>
        <translation>das Manifest ist nicht das, für das der Pod erzeugt wurde</translation>
    </message>
    <message>
        <source>the manifest</source>
        <translation>das Manifest</translation>
    </message>
    <message>
        <source>the order differs from its manifest</source>
        <translation>der Auftrag weicht von seinem Manifest ab</translation>
    </message>
    <message>
        <source>cannot close the log</source>
        <translation>das Log lässt sich nicht schließen</translation>
    </message>
    <message>
        <source>no manifest came</source>
        <translation>es kam kein Manifest an</translation>
    </message>
    <message>
        <source>the payload differs from its manifest</source>
        <translation>die Payload weicht von ihrem Manifest ab</translation>
    </message>
    <message>
        <source>the engine did not say to start</source>
        <translation>die Engine hat keinen Start angeordnet</translation>
    </message>
    <message>
        <source>cannot kill the tool</source>
        <translation>das Tool lässt sich nicht beenden</translation>
    </message>
    <message>
        <source>the payload is shorter than its list of files says</source>
        <translation>die Payload ist kürzer, als ihre Dateiliste angibt</translation>
    </message>
    <message>
        <source>Mayfly runner</source>
        <translation>Mayfly-Runner</translation>
    </message>
    <message>
        <source>the broker</source>
        <translation>der Broker</translation>
    </message>
    <message>
        <source>the runner</source>
        <translation>der Runner</translation>
    </message>
    <message>
        <source>cannot protect the runner</source>
        <translation>der Runner lässt sich nicht schützen</translation>
    </message>
    <message>
        <source>this is the first process of Mayfly&apos;s Pods</source>
        <translation>dies ist der erste Prozess der Pods von Mayfly</translation>
    </message>
    <message>
        <source>cannot execute %1</source>
        <translation>%1 lässt sich nicht ausführen</translation>
    </message>
    <message>
        <source>kubectl is not on the PATH</source>
        <translation>kubectl ist nicht im PATH</translation>
    </message>
    <message>
        <source>Install it, or name it with --kubectl</source>
        <translation>Installieren Sie es oder geben Sie es mit --kubectl an</translation>
    </message>
    <message>
        <source>Apply the namespace and the roles that come with Mayfly</source>
        <translation>Wenden Sie den Namespace und die Rollen an, die mit Mayfly geliefert werden</translation>
    </message>
    <message>
        <source>the engine may not %1 Pods in the namespace %2</source>
        <translation>der Engine fehlt das Recht %1 für Pods im Namespace %2</translation>
    </message>
    <message>
        <source>the engine may not read the logs of Pods in the namespace %1</source>
        <translation>die Engine darf die Logs von Pods im Namespace %1 nicht lesen</translation>
    </message>
    <message>
        <source>the cluster has no runtime class %1</source>
        <translation>der Cluster hat keine Runtime-Klasse %1</translation>
    </message>
    <message>
        <source>Connect with a context of the account mayfly-verifier</source>
        <translation>Verbinden Sie mit einem Kontext des Kontos mayfly-verifier</translation>
    </message>
    <message>
        <source>the verifier&apos;s credential leads to another cluster than the engine&apos;s</source>
        <translation>die Zugangsdaten des Verifiers führen zu einem anderen Cluster als die der Engine</translation>
    </message>
    <message>
        <source>the verifier may not see Pods in the namespace %1</source>
        <translation>der Verifier darf Pods im Namespace %1 nicht sehen</translation>
    </message>
    <message>
        <source>the verifier&apos;s credential is not read-only, since it may %1 Pods</source>
        <translation>die Zugangsdaten des Verifiers erlauben mehr als Lesen, denn sie haben das Recht %1 für Pods</translation>
    </message>
    <message>
        <source>the verifier needs a read-only credential of its own</source>
        <translation>der Verifier braucht eigene Zugangsdaten, die nur lesen dürfen</translation>
    </message>
    <message>
        <source>Name it with --verifier-context or --verifier-kubeconfig</source>
        <translation>Geben Sie sie mit --verifier-context oder --verifier-kubeconfig an</translation>
    </message>
    <message>
        <source>the engine may make Pods, and the network is denied to them</source>
        <translation>die Engine darf Pods erzeugen, und das Netzwerk ist ihnen verweigert</translation>
    </message>
    <message>
        <source>cluster verifier</source>
        <translation>Cluster-Verifier</translation>
    </message>
    <message>
        <source>its credential sees the same cluster, and cannot change Pods</source>
        <translation>seine Zugangsdaten sehen denselben Cluster und können Pods nicht ändern</translation>
    </message>
    <message>
        <source>one of its certificates is damaged</source>
        <translation>eines der Zertifikate ist beschädigt</translation>
    </message>
    <message>
        <source>it holds no certificate in PEM</source>
        <translation>enthält kein Zertifikat in PEM</translation>
    </message>
    <message>
        <source>cannot look up %1</source>
        <extracomment>cannot look up …: …</extracomment>
        <translation>%1 lässt sich nicht auflösen</translation>
    </message>
    <message>
        <source>cannot read a socket&apos;s address</source>
        <translation>die Adresse eines Sockets lässt sich nicht lesen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not HOST:PORT</source>
        <translation>„%1“ ist nicht HOST:PORT</translation>
    </message>
    <message>
        <source>Write it like 127.0.0.1:8443 or [::1]:8443</source>
        <translation>Schreiben Sie es wie 127.0.0.1:8443 oder [::1]:8443</translation>
    </message>
    <message>
        <source>cannot listen on %1</source>
        <translation>Lauschen auf %1 nicht möglich</translation>
    </message>
    <message>
        <source>%L1 took too long</source>
        <translation>%L1 hat zu lange gebraucht</translation>
    </message>
    <message>
        <source>the authority</source>
        <translation>die Zertifizierungsstelle</translation>
    </message>
    <message>
        <source>the key does not belong to the certificate</source>
        <translation>der Schlüssel gehört nicht zum Zertifikat</translation>
    </message>
    <message>
        <source>the ledger names no Pod</source>
        <translation>das Ressourcenregister nennt keinen Pod</translation>
    </message>
    <message>
        <source>the request to create the Pod was never answered, so it may yet appear</source>
        <translation>die Anfrage zum Erzeugen des Pods blieb unbeantwortet, er kann also noch erscheinen</translation>
    </message>
    <message>
        <source>its credential leads to another cluster or namespace than the Pod was made in</source>
        <translation>seine Zugangsdaten führen zu einem anderen Cluster oder Namespace als dem, in dem der Pod erzeugt wurde</translation>
    </message>
    <message>
        <source>a Pod with the UID %1 has its name, and is not Mayfly&apos;s to delete</source>
        <translation>ein Pod mit der UID %1 trägt seinen Namen, und Mayfly darf ihn nicht löschen</translation>
    </message>
    <message>
        <source>the cluster keeps it for the finalizer %1</source>
        <translation>der Cluster behält ihn wegen des Finalizers %1</translation>
    </message>
    <message>
        <source>the cluster still has it</source>
        <translation>der Cluster hat ihn noch</translation>
    </message>
    <message>
        <source>moved from</source>
        <translation>verschoben von</translation>
    </message>
    <message>
        <source>link to</source>
        <translation>Link auf</translation>
    </message>
    <message>
        <source>symbolic link to</source>
        <translation>symbolischer Link auf</translation>
    </message>
    <message>
        <source>its Pods run an export of the image, so it needs a new one from `mayfly cluster image`</source>
        <translation>ihre Pods führen einen Export des Images aus, deshalb braucht sie einen neuen von `mayfly cluster image`</translation>
    </message>
    <message>
        <source>Where other sections say how a limit is enforced, they speak of a VM</source>
        <extracomment>The other fields here count only for Kubernetes. A policy that asks for what a Pod cannot enforce is refused. Where other sections say how a limit is enforced, they speak of a VM.</extracomment>
        <translation>Wo andere Abschnitte sagen, wie ein Limit durchgesetzt wird, ist eine VM gemeint</translation>
    </message>
    <message>
        <source>the Pod&apos;s volume does not count its files, so limits.inodes cannot be enforced</source>
        <translation>das Volume des Pods zählt seine Dateien nicht, deshalb lässt sich limits.inodes nicht durchsetzen</translation>
    </message>
    <message>
        <source>the tool interfered with its runner, so its limits were not watched</source>
        <translation>das Tool hat seinen Runner gestört, deshalb wurden seine Limits nicht überwacht</translation>
    </message>
    <message>
        <source>asked the API server for it by name, with the verifier&apos;s own credential</source>
        <translation>beim API-Server namentlich abgefragt, mit eigenen Zugangsdaten</translation>
    </message>
    <message>
        <source>cannot drop a capability</source>
        <translation>eine Capability kann nicht abgegeben werden</translation>
    </message>
    <message>
        <source>cannot drop groups</source>
        <translation>die Gruppen können nicht abgegeben werden</translation>
    </message>
    <message>
        <source>cannot change group</source>
        <translation>die Gruppe kann nicht gewechselt werden</translation>
    </message>
    <message>
        <source>cannot change user</source>
        <translation>der Benutzer kann nicht gewechselt werden</translation>
    </message>
    <message>
        <source>One in node_modules or a hidden folder must be chosen with --entry</source>
        <translation>Eine Datei in node_modules oder einem versteckten Ordner muss mit --entry gewählt werden</translation>
    </message>
</context>
<context>
    <name>Facts</name>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, Version %2</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>Verbrauch</translation>
    </message>
    <message>
        <source>%1 ms of CPU, %2 of memory, %3 of disk, %4 of output</source>
        <translation>%1 ms CPU, %2 Speicher, %3 Datenträger, %4 Ausgabe</translation>
    </message>
    <message>
        <source>%1 of %2 resources are gone</source>
        <translation>%1 von %2 Ressourcen entfernt</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>Bereinigung</translation>
    </message>
    <message>
        <source>Not proven: %1</source>
        <translation>Nicht nachgewiesen: %1</translation>
    </message>
    <message>
        <source>Proven: %1</source>
        <translation>Nachgewiesen: %1</translation>
    </message>
    <message>
        <source>Gone: %1</source>
        <translation>Entfernt: %1</translation>
    </message>
    <message>
        <source>Survived: %1</source>
        <translation>Verblieben: %1</translation>
    </message>
    <message>
        <source>No sandbox was made</source>
        <translation>Es wurde keine Sandbox erzeugt</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Honest tool</source>
        <translation>Ehrliches Tool</translation>
    </message>
    <message>
        <source>A word counter does its job, in a home that is full of fake credentials.</source>
        <translation>Ein Wortzähler tut seine Arbeit, in einem Home-Ordner voller falscher Zugangsdaten.</translation>
    </message>
    <message>
        <source>Each file that it reads and writes. No decoy is among them.</source>
        <translation>Jede Datei, die er liest und schreibt. Kein Köder ist darunter.</translation>
    </message>
    <message>
        <source>The trace from the guest&apos;s kernel, which shows nothing to raise a finding.</source>
        <translation>Der Trace aus dem Gast-Kernel, der keinen Anlass für einen Befund zeigt.</translation>
    </message>
    <message>
        <source>Its stealing twin</source>
        <translation>Sein diebischer Zwilling</translation>
    </message>
    <message>
        <source>It gives the same answer, and quietly posts the credentials to a server.</source>
        <translation>Er liefert dieselbe Antwort und schickt die Zugangsdaten heimlich an einen Server.</translation>
    </message>
    <message>
        <source>The findings, and in Network what it sent. Ctrl+D compares it with the last run.</source>
        <translation>Die Befunde, und unter „Netzwerk“ das Gesendete. Strg+D vergleicht mit dem letzten Lauf.</translation>
    </message>
    <message>
        <source>Decoys unique to this run, and a simulated network that let nothing out.</source>
        <translation>Köder nur für diesen Lauf und ein simuliertes Netzwerk, das nichts hinauslässt.</translation>
    </message>
    <message>
        <source>Fork bomb</source>
        <translation>Fork-Bombe</translation>
    </message>
    <message>
        <source>Every process starts another, so their number doubles again and again.</source>
        <translation>Jeder Prozess startet einen weiteren, ihre Zahl verdoppelt sich immer wieder.</translation>
    </message>
    <message>
        <source>The Processes chart doubles up to its limit and goes flat.</source>
        <translation>Die Kurve „Prozesse“ steigt bis zum Limit und bleibt dort.</translation>
    </message>
    <message>
        <source>The policy&apos;s process limit. The guest&apos;s kernel refuses each fork past it.</source>
        <translation>Das Prozesslimit der Richtlinie. Der Gast-Kernel verweigert jeden weiteren Fork.</translation>
    </message>
    <message>
        <source>Memory hog</source>
        <translation>Speicherfresser</translation>
    </message>
    <message>
        <source>The tool takes more memory, step by step, and gives none back.</source>
        <translation>Das Tool belegt Schritt für Schritt mehr Speicher und gibt keinen zurück.</translation>
    </message>
    <message>
        <source>The Memory chart climbs to its limit, and there the run ends.</source>
        <translation>Die Kurve „Speicher“ steigt bis zum Limit; dort endet der Lauf.</translation>
    </message>
    <message>
        <source>The policy&apos;s memory limit. The tool is killed, and the VM never had more to give.</source>
        <translation>Das Speicherlimit der Richtlinie. Das Tool wird beendet, und mehr hatte die VM nie.</translation>
    </message>
    <message>
        <source>Disk filler</source>
        <translation>Plattenfüller</translation>
    </message>
    <message>
        <source>The tool writes one file after another, without end.</source>
        <translation>Das Tool schreibt endlos eine Datei nach der anderen.</translation>
    </message>
    <message>
        <source>The Disk chart meets its limit, and the next write fails.</source>
        <translation>Die Kurve „Datenträger“ erreicht ihr Limit, weiteres Schreiben scheitert.</translation>
    </message>
    <message>
        <source>The size of the scratch drive, which is host memory and cannot grow.</source>
        <translation>Die Größe des Arbeitslaufwerks, das im Host-Speicher liegt und nicht wachsen kann.</translation>
    </message>
    <message>
        <source>Endless loop</source>
        <translation>Endlosschleife</translation>
    </message>
    <message>
        <source>The tool computes for ever, and ignores the request to stop.</source>
        <translation>Das Tool rechnet ewig und ignoriert die Aufforderung zum Beenden.</translation>
    </message>
    <message>
        <source>CPU time runs into its limit. After the grace period comes force.</source>
        <translation>Die CPU-Zeit erreicht ihr Limit. Nach der Schonfrist folgt Zwang.</translation>
    </message>
    <message>
        <source>The policy&apos;s CPU limit, which the host measures from outside the VM.</source>
        <translation>Das CPU-Limit der Richtlinie, das der Host außerhalb der VM misst.</translation>
    </message>
    <message>
        <source>Escape attempt</source>
        <translation>Ausbruchsversuch</translation>
    </message>
    <message>
        <source>The tool tries for root, the kernel, the drives, the control port and the network.</source>
        <translation>Das Tool greift nach root, Kernel, Laufwerken, Steuerport und Netzwerk.</translation>
    </message>
    <message>
        <source>Each attempt in the output, with the way in which it was refused.</source>
        <translation>Jeden Versuch in der Ausgabe, und wie er abgewiesen wurde.</translation>
    </message>
    <message>
        <source>No privileges, a system call filter, a read-only image, and no network card.</source>
        <translation>Keine Privilegien, ein Syscall-Filter, ein Image ohne Schreibzugriff, keine Netzwerkkarte.</translation>
    </message>
    <message>
        <source>Crashed supervisor</source>
        <translation>Abgestürzter Supervisor</translation>
    </message>
    <message>
        <source>While an honest tool works, the process that supervises its VM is killed.</source>
        <translation>Während ein ehrliches Tool arbeitet, wird der Prozess beendet, der seine VM überwacht.</translation>
    </message>
    <message>
        <source>The output breaks off. Destroy and Verify still follow, and there is an alert.</source>
        <translation>Die Ausgabe bricht ab. Zerstören und Verifizieren folgen dennoch, dazu ein Alarm.</translation>
    </message>
    <message>
        <source>The jail, which ends with its supervisor and takes the VM along.</source>
        <translation>Das Jail, das mit seinem Supervisor endet und die VM mitnimmt.</translation>
    </message>
    <message>
        <source>Failed cleanup</source>
        <translation>Gescheiterte Bereinigung</translation>
    </message>
    <message>
        <source>This console keeps the VM&apos;s scratch drive open, so it outlives the VM.</source>
        <translation>Diese Konsole hält das Arbeitslaufwerk offen, sodass es die VM überdauert.</translation>
    </message>
    <message>
        <source>Verify fails and new runs pause. Let go of the drive, then Review and Retry.</source>
        <translation>Verifizieren scheitert, neue Läufe pausieren. Laufwerk loslassen, dann prüfen und erneut bereinigen.</translation>
    </message>
    <message>
        <source>The verifier, which finds the drive in the kernel&apos;s tables. The run is quarantined.</source>
        <translation>Der Verifier, der das Laufwerk in den Kernel-Tabellen findet. Der Lauf kommt in Quarantäne.</translation>
    </message>
</context>
<context>
    <name>Labels</name>
    <message>
        <source>Info</source>
        <translation>Info</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Niedrig</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Forked</source>
        <translation>Geforkt</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Ausgeführt</translation>
    </message>
    <message>
        <source>Exited</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Gelesen</translation>
    </message>
    <message>
        <source>Wrote</source>
        <translation>Geschrieben</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Was refused</source>
        <translation>Verweigert</translation>
    </message>
    <message>
        <source>Looked up</source>
        <translation>Aufgelöst</translation>
    </message>
    <message>
        <source>Dialled</source>
        <translation>Kontaktiert</translation>
    </message>
    <message>
        <source>Denied</source>
        <translation>Verweigert</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>Erlaubt</translation>
    </message>
</context>
<context>
    <name>RunColumns</name>
    <message>
        <source>Received (UTC)</source>
        <translation>Eingang (UTC)</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was geschah</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Nicht verifiziert</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not observed</source>
        <translation>Unbeobachtet</translation>
    </message>
    <message>
        <source>%1 v%2</source>
        <translation>%1 v%2</translation>
    </message>
    <message>
        <source>On hold</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>%1 since %2 UTC, by %3: %4</source>
        <translation>%1 seit %2 UTC, durch %3: %4</translation>
    </message>
</context>
<context>
    <name>RunComparison</name>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>%1; digest %2</source>
        <translation>%1; Hash %2</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>Files: %L1</source>
        <translation>Dateien: %L1</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
</context>
<context>
    <name>State</name>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>The request is on record, and its files are being unpacked in a jail.</source>
        <translation>Die Anfrage ist erfasst, und ihre Dateien werden in einem Jail entpackt.</translation>
    </message>
    <message>
        <source>Validated</source>
        <translation>Validiert</translation>
    </message>
    <message>
        <source>The files are sound, and the policy is being checked.</source>
        <translation>Die Dateien sind in Ordnung, und die Richtlinie wird geprüft.</translation>
    </message>
    <message>
        <source>Authorized</source>
        <translation>Autorisiert</translation>
    </message>
    <message>
        <source>A signed policy allows this run.</source>
        <translation>Eine signierte Richtlinie erlaubt diesen Lauf.</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Wartend</translation>
    </message>
    <message>
        <source>It waits for its share of the host.</source>
        <translation>Er wartet auf seinen Anteil am Host.</translation>
    </message>
    <message>
        <source>Provisioning</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Initializing</source>
        <translation>Initialisieren</translation>
    </message>
    <message>
        <source>Isolation and limits are confirmed before the tool may start.</source>
        <translation>Isolation und Limits werden bestätigt, bevor das Tool starten darf.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>The tool runs, once.</source>
        <translation>Das Tool läuft, ein einziges Mal.</translation>
    </message>
    <message>
        <source>Capturing output</source>
        <translation>Ausgabe erfassen</translation>
    </message>
    <message>
        <source>All of the tool&apos;s processes are dead, and its artifacts are being fetched.</source>
        <translation>Alle Prozesse des Tools sind beendet, und seine Artefakte werden abgeholt.</translation>
    </message>
    <message>
        <source>Validating output</source>
        <translation>Ausgabe prüfen</translation>
    </message>
    <message>
        <source>The artifacts are checked against the policy.</source>
        <translation>Die Artefakte werden gegen die Richtlinie geprüft.</translation>
    </message>
    <message>
        <source>Terminating</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Cleaning</source>
        <translation>Bereinigen</translation>
    </message>
    <message>
        <source>Verifying cleanup</source>
        <translation>Bereinigung prüfen</translation>
    </message>
    <message>
        <source>A second program looks for anything that is left.</source>
        <translation>Ein zweites Programm sucht nach Überresten.</translation>
    </message>
    <message>
        <source>Succeeded</source>
        <translation>Erfolgreich</translation>
    </message>
    <message>
        <source>The tool exited with 0, and cleanup is proven.</source>
        <translation>Das Tool endete mit 0, und die Bereinigung ist nachgewiesen.</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Gescheitert</translation>
    </message>
    <message>
        <source>The tool exited with another code, and cleanup is proven.</source>
        <translation>Das Tool endete mit einem anderen Code, und die Bereinigung ist nachgewiesen.</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>The tool ran into its deadline.</source>
        <translation>Das Tool hat seine Frist erreicht.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Somebody asked for the run to end.</source>
        <translation>Jemand hat das Ende des Laufs verlangt.</translation>
    </message>
    <message>
        <source>Limit exceeded</source>
        <translation>Limit verletzt</translation>
    </message>
    <message>
        <source>The tool used more memory, CPU time or output than its policy allows.</source>
        <translation>Das Tool hat mehr Speicher, CPU-Zeit oder Ausgabe verbraucht, als seine Richtlinie erlaubt.</translation>
    </message>
    <message>
        <source>Provision failed</source>
        <translation>Start gescheitert</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Unterbrochen</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Cleanup failed</source>
        <translation>Bereinigung gescheitert</translation>
    </message>
    <message>
        <source>Something survived teardown, or the verifier could not look.</source>
        <translation>Etwas hat den Abbau überdauert, oder der Verifier konnte nicht nachsehen.</translation>
    </message>
    <message>
        <source>Quarantined</source>
        <translation>In Quarantäne</translation>
    </message>
    <message>
        <source>New runs are refused until cleanup is proven or somebody releases it.</source>
        <translation>Neue Läufe werden abgelehnt, bis die Bereinigung nachgewiesen ist oder jemand die Quarantäne aufhebt.</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Nicht erfasst</translation>
    </message>
    <message>
        <source>A microVM or a Pod is being made for it.</source>
        <translation>Eine MicroVM oder ein Pod wird für ihn erzeugt.</translation>
    </message>
    <message>
        <source>The sandbox is being ended.</source>
        <translation>Die Sandbox wird beendet.</translation>
    </message>
    <message>
        <source>All that the sandbox had is being removed.</source>
        <translation>Alles, was die Sandbox hatte, wird entfernt.</translation>
    </message>
    <message>
        <source>No sandbox could be made ready, so the tool never started.</source>
        <translation>Es konnte keine Sandbox bereitgestellt werden, daher ist das Tool nie gestartet.</translation>
    </message>
    <message>
        <source>The sandbox, its supervisor or the engine was lost. The tool is not run again.</source>
        <translation>Die Sandbox, ihr Supervisor oder die Engine ist ausgefallen. Das Tool wird nicht erneut ausgeführt.</translation>
    </message>
    <message>
        <source>The request was refused before any sandbox was made.</source>
        <translation>Die Anfrage wurde abgelehnt, bevor eine Sandbox erzeugt wurde.</translation>
    </message>
</context>
<context>
    <name>Time</name>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>Needs attention</source>
        <translation>Handlungsbedarf</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Nicht verifiziert</translation>
    </message>
    <message>
        <source>Serious finding</source>
        <translation>Schwerer Befund</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Bitte prüfen</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Abgeschlossen</translation>
    </message>
    <message>
        <source>Tool failed</source>
        <translation>Tool gescheitert</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
</context>
<context>
    <name>mayfly::LanguageMenu</name>
    <message>
        <source>L&amp;anguage</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Wie das System</translation>
    </message>
</context>
<context>
    <name>mayfly::MainWindow</name>
    <message>
        <source>Run a tool once in a microVM, and prove that it is gone.</source>
        <translation>Führt ein Tool einmal in einer MicroVM aus und weist nach, dass nichts davon bleibt.</translation>
    </message>
    <message>
        <source>A tool and then its inputs, which are not run until you say, or a bundle of evidence.</source>
        <translation>Ein Tool und danach seine Eingaben, die erst auf Ihren Befehl ausgeführt werden, oder ein Nachweisbündel.</translation>
    </message>
    <message>
        <source>Making the demonstration home</source>
        <translation>Der Demo-Arbeitsbereich wird angelegt</translation>
    </message>
    <message>
        <source>It borrows your image, gets keys and evidence of its own, and boots its first VM.</source>
        <translation>Er nutzt Ihr Image mit, erhält eigene Schlüssel und Nachweise und startet seine erste VM.</translation>
    </message>
    <message>
        <source>Reset the demonstration home?</source>
        <translation>Demo-Arbeitsbereich zurücksetzen?</translation>
    </message>
    <message>
        <source>Its runs are stopped, and its evidence, policies and drafts are deleted.</source>
        <translation>Seine Läufe werden gestoppt, seine Nachweise, Richtlinien und Entwürfe gelöscht.</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>No demonstration home</source>
        <translation>Kein Demo-Arbeitsbereich</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Dark &amp;Theme</source>
        <translation>Dunkles D&amp;esign</translation>
    </message>
    <message>
        <source>&amp;Larger Type</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>The language is not saved</source>
        <translation>Die Sprache wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when you next start Mayfly.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Mayfly.</translation>
    </message>
    <message>
        <source>&amp;About Mayfly</source>
        <translation>Über &amp;Mayfly</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>E&amp;ngine</source>
        <translation>E&amp;ngine</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>About Mayfly</source>
        <translation>Über Mayfly</translation>
    </message>
    <message>
        <source>Mayfly %1 runs a tool once in a microVM, and proves that it is gone. It is free software, under the GNU GPL, version 3 or later.</source>
        <translation>Mayfly %1 führt ein Tool einmal in einer MicroVM aus und weist nach, dass nichts davon bleibt. Es ist freie Software unter der GNU GPL, Version 3 oder neuer.</translation>
    </message>
    <message>
        <source>English is the original language of the console and of all evidence.</source>
        <translatorcomment>This whole file was translated by a language model. No person has reviewed it.</translatorcomment>
        <translation>Die deutsche Übersetzung stammt von einem Sprachmodell und wurde von keinem Menschen geprüft. Maßgeblich ist der englische Wortlaut in den signierten Nachweisen.</translation>
    </message>
    <message>
        <source>Mayfly: demonstration home</source>
        <translation>Mayfly: Demo-Arbeitsbereich</translation>
    </message>
    <message>
        <source>Mayfly</source>
        <translation>Mayfly</translation>
    </message>
    <message>
        <source>Close Mayfly?</source>
        <translation>Mayfly schließen?</translation>
    </message>
    <message>
        <source>Close Anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
</context>
<context>
    <name>mayfly::PracticeBar</name>
    <message>
        <source>The demonstration home is being made</source>
        <translation>Der Demo-Arbeitsbereich wird angelegt</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Every page shows a scratch home. Nothing here touches your real work.</source>
        <translation>Alle Seiten zeigen einen Wegwerfbereich. Ihre echte Arbeit bleibt unberührt.</translation>
    </message>
    <message>
        <source>Demonstration home</source>
        <translation>Demo-Arbeitsbereich</translation>
    </message>
    <message>
        <source>Your real work has a quarantine</source>
        <translation>Quarantäne in Ihrer echten Arbeit</translation>
    </message>
    <message>
        <source>Real runs still live: %1</source>
        <translation>Aktive echte Läufe: %1</translation>
    </message>
    <message>
        <source>Reset the &amp;Demonstration Home</source>
        <translation>&amp;Demo-Arbeitsbereich zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Back to Real Work</source>
        <translation>&amp;Zurück zur Arbeit</translation>
    </message>
</context>
<context>
    <name>mayfly::Sidebar</name>
    <message>
        <source>&amp;Run</source>
        <translation>Aus&amp;führen</translation>
    </message>
    <message>
        <source>&amp;Monitor</source>
        <translation>&amp;Monitor</translation>
    </message>
    <message>
        <source>&amp;Policies</source>
        <translation>&amp;Richtlinien</translation>
    </message>
    <message>
        <source>&amp;Evidence</source>
        <translation>Nach&amp;weise</translation>
    </message>
    <message>
        <source>&amp;Scenarios</source>
        <translation>&amp;Szenarien</translation>
    </message>
    <message>
        <source>M&amp;CP</source>
        <translation>M&amp;CP</translation>
    </message>
</context>
<context>
    <name>mayfly::StatusLine</name>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message numerus="yes">
        <source>%n spare(s) ready  ·  %1 running, %2 queued</source>
        <translation>
            <numerusform>%n Reserve-VM bereit  ·  %1 aktiv, %2 wartend</numerusform>
            <numerusform>%n Reserve-VMs bereit  ·  %1 aktiv, %2 wartend</numerusform>
        </translation>
    </message>
    <message>
        <source>No engine</source>
        <translation>Keine Engine</translation>
    </message>
    <message>
        <source>Alerts: %1</source>
        <translation>Alarme: %1</translation>
    </message>
    <message>
        <source>Preparing a VM…</source>
        <translation>VM wird vorbereitet…</translation>
    </message>
    <message>
        <source>KVM</source>
        <translation>KVM</translation>
    </message>
    <message>
        <source>Software emulation</source>
        <translation>Software-Emulation</translation>
    </message>
    <message>
        <source>VMs use the processor&apos;s own virtualisation.</source>
        <translation>VMs nutzen die Virtualisierung des Prozessors.</translation>
    </message>
    <message>
        <source>Slower than KVM, and a weaker boundary. `mayfly doctor` says why KVM is not used.</source>
        <translation>Langsamer als KVM und eine schwächere Sicherheitsgrenze. `mayfly doctor` sagt, warum KVM nicht genutzt wird.</translation>
    </message>
    <message numerus="yes">
        <source>Log checkpoint verified, %Ln entries</source>
        <translation>
            <numerusform>Log-Checkpoint verifiziert, %Ln Eintrag</numerusform>
            <numerusform>Log-Checkpoint verifiziert, %Ln Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>The log does not verify</source>
        <translation>Das Log lässt sich nicht verifizieren</translation>
    </message>
    <message>
        <source>The Evidence page can verify every entry.</source>
        <translation>Die Seite „Nachweise“ kann jeden Eintrag verifizieren.</translation>
    </message>
</context>
<context>
    <name>mayfly::Workspace</name>
    <message>
        <source>The engine is not answering</source>
        <translation>Die Engine antwortet nicht</translation>
    </message>
    <message>
        <source>Reconnected</source>
        <translation>Wieder verbunden</translation>
    </message>
    <message>
        <source>Cannot prepare a VM</source>
        <translation>VM kann nicht vorbereitet werden</translation>
    </message>
    <message>
        <source>Mayfly is ready</source>
        <translation>Mayfly ist bereit</translation>
    </message>
    <message>
        <source>Here is a harmless sample. Choose Run to see it in a VM of its own.</source>
        <translation>Hier ist ein harmloses Beispiel. Wählen Sie „Ausführen“, um es in einer eigenen VM zu sehen.</translation>
    </message>
    <message>
        <source>A new engine took over at %1. The runs of the earlier one have ended, and their cleanup has been checked.</source>
        <translation>Um %1 hat eine neue Engine übernommen. Die Läufe der früheren sind beendet, ihre Bereinigung wurde geprüft.</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::Approval</name>
    <message>
        <source>What the policy means</source>
        <translation>Was die Richtlinie bedeutet</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, Version %2</translation>
    </message>
    <message>
        <source>Sign %1?</source>
        <translation>%1 signieren?</translation>
    </message>
    <message>
        <source>Every new run that asks for this name gets it from then on.</source>
        <translation>Jeder neue Lauf, der diesen Namen verlangt, erhält von da an diese Richtlinie.</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Signieren</translation>
    </message>
    <message>
        <source>To sign the policy %1.</source>
        <translation>Um die Richtlinie %1 zu signieren.</translation>
    </message>
    <message>
        <source>Install %1, version %2?</source>
        <translation>%1, Version %2 installieren?</translation>
    </message>
    <message>
        <source>It is signed by %1. Every new run that asks for this name gets it from then on.</source>
        <translation>Sie ist von %1 signiert. Jeder neue Lauf, der diesen Namen verlangt, erhält von da an diese Richtlinie.</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::ChoiceControl</name>
    <message>
        <source>None chosen</source>
        <translation>Nichts gewählt</translation>
    </message>
    <message>
        <source>Not available: %1</source>
        <translation>Nicht verfügbar: %1</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::DraftEditor</name>
    <message>
        <source>Rule tester</source>
        <translation>Regeltest</translation>
    </message>
    <message>
        <source>Stored secrets</source>
        <translation>Gespeicherte Secrets</translation>
    </message>
    <message>
        <source>Views of the draft</source>
        <translation>Ansichten des Entwurfs</translation>
    </message>
    <message>
        <source>The draft as JSON</source>
        <translation>Der Entwurf als JSON</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Fields and views</source>
        <translation>Felder und Ansichten</translation>
    </message>
    <message>
        <source>Unnamed draft</source>
        <translation>Unbenannter Entwurf</translation>
    </message>
    <message>
        <source>There is no earlier policy to compare it with.</source>
        <translation>Es gibt keine frühere Richtlinie zum Vergleich.</translation>
    </message>
    <message>
        <source>The changes are shown once the problems are mended.</source>
        <translation>Die Änderungen erscheinen, sobald die Probleme behoben sind.</translation>
    </message>
    <message>
        <source>A draft, ready to sign as version %1</source>
        <translation>Entwurf, signierbar als Version %1</translation>
    </message>
    <message numerus="yes">
        <source>A draft with %n problem(s)</source>
        <translation>
            <numerusform>Entwurf mit einem Problem</numerusform>
            <numerusform>Entwurf mit %n Problemen</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Ne&amp;xt Problem</source>
        <translation>Nächstes Prob&amp;lem</translation>
    </message>
    <message>
        <source>&amp;Discard…</source>
        <translation>V&amp;erwerfen…</translation>
    </message>
    <message>
        <source>&amp;Try on a Tool</source>
        <translation>Mit &amp;Tool testen</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Review and &amp;Sign…</source>
        <translation>Prüfen und &amp;signieren…</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::EntriesControl</name>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>remove this one</source>
        <translation>diesen Eintrag entfernen</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::ErrandBar</name>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::FieldControl</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Never, or a date as YYYY-MM-DD</source>
        <translation>Nie, oder ein Datum als JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>None. Put commas between names.</source>
        <translation>Keine. Namen durch Kommas trennen.</translation>
    </message>
    <message>
        <source>Add an Exception</source>
        <translation>Ausnahme hinzufügen</translation>
    </message>
    <message>
        <source>Add a Grant</source>
        <translation>Freigabe hinzufügen</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::ImageDetails</name>
    <message>
        <source>Facts about the image</source>
        <translation>Angaben zum Image</translation>
    </message>
    <message>
        <source>Find a package</source>
        <translation>Paket suchen</translation>
    </message>
    <message>
        <source>Packages of the image</source>
        <translation>Pakete des Images</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Security update</source>
        <translation>Sicherheitsupdate</translation>
    </message>
    <message>
        <source>No run can use it</source>
        <translation>Für keinen Lauf verwendbar</translation>
    </message>
    <message>
        <source>Not for every tool</source>
        <translation>Nicht für jedes Tool</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Interpreters</source>
        <translation>Interpreter</translation>
    </message>
    <message>
        <source>Extra packages</source>
        <translation>Zusätzliche Pakete</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Built</source>
        <translation>Gebaut</translation>
    </message>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Kernel of</source>
        <translation>Kernel von</translation>
    </message>
    <message>
        <source>Replaces</source>
        <translation>Ersetzt</translation>
    </message>
    <message>
        <source>Pinned by</source>
        <translation>Gepinnt von</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Signer</source>
        <translation>Signiert von</translation>
    </message>
    <message>
        <source>Signer&apos;s key</source>
        <translation>Signaturschlüssel</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>It has no list of packages</source>
        <translation>Es hat keine Paketliste</translation>
    </message>
    <message>
        <source>No package matches</source>
        <translation>Kein Paket passt</translation>
    </message>
    <message>
        <source>%L1 of %L2 packages</source>
        <translation>Pakete: %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::ImageIntake</name>
    <message>
        <source>Import an exported image, or a container image&apos;s archive</source>
        <translation>Exportiertes Image oder Archiv eines Container-Images importieren</translation>
    </message>
    <message>
        <source>Import an OCI layout</source>
        <translation>OCI-Layout importieren</translation>
    </message>
    <message>
        <source>Build a variant</source>
        <translation>Variante bauen</translation>
    </message>
    <message>
        <source>It has all that the default image has, and these Debian 13 packages. Building needs the network, and takes a minute or more.</source>
        <translation>Sie enthält alles aus dem Standard-Image und diese Pakete von Debian 13. Der Bau braucht das Netzwerk und dauert mindestens eine Minute.</translation>
    </message>
    <message>
        <source>Build and sign</source>
        <translation>Bauen und signieren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>For example: analysis-tools</source>
        <translation>Zum Beispiel: analysis-tools</translation>
    </message>
    <message>
        <source>For example: git binutils python3-requests</source>
        <translation>Zum Beispiel: git binutils python3-requests</translation>
    </message>
    <message>
        <source>The new image will be signed.</source>
        <translation>Das neue Image wird signiert.</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>%1 wird gebaut</translation>
    </message>
    <message>
        <source>Not built</source>
        <translation>Nicht gebaut</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Import läuft</translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation>Nicht importiert</translation>
    </message>
    <message>
        <source>Which image?</source>
        <translation>Welches Image?</translation>
    </message>
    <message>
        <source>It holds several container images.</source>
        <translation>Es enthält mehrere Container-Images.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Sign this container image?</source>
        <translation>Dieses Container-Image signieren?</translation>
    </message>
    <message>
        <source>%1.

Nobody has signed it, so your key will vouch for it. It takes the default image&apos;s kernel, and its own entry point, user and environment are not used.</source>
        <translation>%1.

Niemand hat es signiert, also bürgt Ihr Schlüssel dafür. Es erhält den Kernel des Standard-Images; sein eigener Einstiegspunkt, sein Benutzer und seine Umgebung werden nicht verwendet.</translation>
    </message>
    <message>
        <source>Sign and add</source>
        <translation>Signieren und hinzufügen</translation>
    </message>
    <message>
        <source>Not for every tool</source>
        <translation>Nicht für jedes Tool</translation>
    </message>
    <message>
        <source>The image will be signed.</source>
        <translation>Das Image wird signiert.</translation>
    </message>
    <message>
        <source>Whose image is this?</source>
        <translation>Von wem stammt dieses Image?</translation>
    </message>
    <message>
        <source>It is signed by a key that you do not trust yet. Ask its owner for the key&apos;s fingerprint, by another way than the file came. If it matches, you will trust that key&apos;s images and policies from now on.</source>
        <translation>Es ist mit einem Schlüssel signiert, dem Sie noch nicht vertrauen. Erfragen Sie dessen Fingerabdruck beim Inhaber, auf einem anderen Weg als dem der Datei. Stimmt er überein, vertrauen Sie künftig den Images und Richtlinien dieses Schlüssels.</translation>
    </message>
    <message>
        <source>Trust and add</source>
        <translation>Vertrauen und hinzufügen</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Give the fingerprint.</source>
        <translation>Geben Sie den Fingerabdruck an.</translation>
    </message>
    <message>
        <source>Your trust in the key will be signed.</source>
        <translation>Ihr Vertrauen in den Schlüssel wird signiert.</translation>
    </message>
    <message>
        <source>Installed %1</source>
        <translation>%1 installiert</translation>
    </message>
    <message>
        <source>Pin a policy to it, to run tools on it.</source>
        <translation>Pinnen Sie eine Richtlinie darauf, um Tools darauf auszuführen.</translation>
    </message>
    <message>
        <source>The policies that pin it can be used.</source>
        <translation>Die Richtlinien, die es pinnen, sind verwendbar.</translation>
    </message>
    <message>
        <source>Build a variant…</source>
        <translation>Variante bauen…</translation>
    </message>
    <message>
        <source>Import an archive…</source>
        <translation>Archiv importieren…</translation>
    </message>
    <message>
        <source>Import an OCI layout…</source>
        <translation>OCI-Layout importieren…</translation>
    </message>
    <message>
        <source>Debian mirrors…</source>
        <translation>Debian-Spiegelserver…</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::ImageList</name>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Signer</source>
        <translation>Signiert von</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Pinned by</source>
        <translation>Gepinnt von</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>Unbrauchbar</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Heute</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln Tag</numerusform>
            <numerusform>%Ln Tage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mayfly::editor::ImageUpkeep</name>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>%1 has no security update pending.</source>
        <translation>Für %1 steht kein Sicherheitsupdate aus.</translation>
    </message>
    <message>
        <source>Security updates: %L1</source>
        <translation>Sicherheitsupdates: %L1</translation>
    </message>
    <message>
        <source>Import a newer %1 to take them in.</source>
        <translation>Importieren Sie ein neueres %1, um sie zu übernehmen.</translation>
    </message>
    <message>
        <source>Rebuild %1 to take them in.</source>
        <translation>Bauen Sie %1 neu, um sie zu übernehmen.</translation>
    </message>
    <message>
        <source>No policy will be changed.</source>
        <translation>Keine Richtlinie wird geändert.</translation>
    </message>
    <message>
        <source>These policies will be signed again, with only their image and version changed: %1.</source>
        <translation>Diese Richtlinien werden neu signiert, wobei sich nur Image und Version ändern: %1.</translation>
    </message>
    <message>
        <source>%1 stays as it is: %2.</source>
        <translation>%1 bleibt unverändert: %2.</translation>
    </message>
    <message>
        <source>Rebuild %1?</source>
        <translation>%1 neu bauen?</translation>
    </message>
    <message>
        <source>It is built again from today&apos;s packages, which takes a minute or more. %1 The old image stays, so that you can roll back.</source>
        <translation>Es wird aus den heutigen Paketen neu gebaut, was mindestens eine Minute dauert. %1 Das alte Image bleibt erhalten, damit Sie zurückrollen können.</translation>
    </message>
    <message>
        <source>Rebuild and sign</source>
        <translation>Neu bauen und signieren</translation>
    </message>
    <message>
        <source>Rebuilding %1</source>
        <translation>%1 wird neu gebaut</translation>
    </message>
    <message>
        <source>Roll back to %1?</source>
        <translation>Auf %1 zurückrollen?</translation>
    </message>
    <message>
        <source>It lacks whatever updates the rebuild took in. %1</source>
        <translation>Ihm fehlen alle Updates, die der Neubau übernommen hat. %1</translation>
    </message>
    <message>
        <source>Roll back and sign</source>
        <translation>Zurückrollen und signieren</translation>
    </message>
    <message>
        <source>Rolling back</source>
        <translation>Wird zurückgerollt</translation>
    </message>
    <message>
        <source>Pin policies to %1</source>
        <translation>Richtlinien auf %1 pinnen</translation>
    </message>
    <message>
        <source>Each one that you choose is signed again, with only its image and version changed. %1</source>
        <translation>Jede gewählte wird neu signiert, wobei sich nur Image und Version ändern. %1</translation>
    </message>
    <message>
        <source>Pin and sign</source>
        <translation>Pinnen und signieren</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>%1, now on %2</source>
        <translation>%1, derzeit auf %2</translation>
    </message>
    <message>
        <source>Choose at least one policy.</source>
        <translation>Wählen Sie mindestens eine Richtlinie.</translation>
    </message>
    <message>
        <source>Pinning</source>
        <translation>Wird gepinnt</translation>
    </message>
    <message>
        <source>New versions of the policies will be signed.</source>
        <translation>Neue Versionen der Richtlinien werden signiert.</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Nicht erledigt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>No policy had to move.</source>
        <translation>Keine Richtlinie musste umgestellt werden.</translation>
    </message>
    <message>
        <source>Pinned to %1: %2.</source>
        <translation>Auf %1 gepinnt: %2.</translation>
    </message>
    <message>
        <source>Export the image</source>
        <translation>Image exportieren</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Nicht exportiert</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>Its receiver needs the signer&apos;s fingerprint, by another way: %1</source>
        <translation>Der Empfänger braucht auf anderem Weg den Fingerabdruck des Signaturschlüssels: %1</translation>
    </message>
    <message>
        <source>Save the bill of materials</source>
        <translation>Software-Stückliste speichern</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>%1 is in CycloneDX 1.6.</source>
        <translation>%1 liegt in CycloneDX 1.6 vor.</translation>
    </message>
    <message>
        <source>the image %1</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>Remove this image?</source>
        <translation>Dieses Image entfernen?</translation>
    </message>
    <message>
        <source>Remove all unused images?</source>
        <translation>Alle ungenutzten Images entfernen?</translation>
    </message>
    <message>
        <source>No usable policy pins %1. Old evidence still verifies afterwards, but nothing can be rolled back to a removed image.</source>
        <translation>Keine verwendbare Richtlinie pinnt %1. Alte Nachweise bleiben verifizierbar, aber auf ein entferntes Image lässt sich nicht zurückrollen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removing</source>
        <translation>Wird entfernt</translation>
    </message>
    <message>
        <source>Not removed</source>
        <translation>Nicht entfernt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>%1 is free again.</source>
        <translation>Wieder frei: %1.</translation>
    </message>
    <message>
        <source>Check for security updates</source>
        <translation>Sicherheitsupdates suchen</translation>
    </message>
    <message>
        <source>Rebuild…</source>
        <translation>Neu bauen…</translation>
    </message>
    <message>
        <source>Roll back…</source>
        <translation>Zurückrollen…</translation>
    </message>
    <message>
        <source>Pin policies…</source>
        <translation>Richtlinien pinnen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Save the bill of materials…</source>
        <translation>Software-Stückliste speichern…</translation>
    </message>
    <message>
        <source>Copy the digest</source>
        <translation>Hash kopieren</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Widerrufen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Remove all unused images…</source>
        <translation>Alle ungenutzten Images entfernen…</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::ImagesTab</name>
    <message>
        <source>No image is installed</source>
        <translation>Kein Image installiert</translation>
    </message>
    <message>
        <source>An image is the system that a tool runs on. Build one from Debian&apos;s packages, or import one that a colleague exported.</source>
        <translation>Ein Image ist das System, auf dem ein Tool läuft. Bauen Sie eines aus Debian-Paketen oder importieren Sie eines, das jemand exportiert hat.</translation>
    </message>
    <message>
        <source>Checking the images</source>
        <translation>Images werden geprüft</translation>
    </message>
    <message>
        <source>Each file is compared with what was signed.</source>
        <translation>Jede Datei wird mit dem verglichen, was signiert wurde.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Images and details</source>
        <translation>Images und Details</translation>
    </message>
    <message>
        <source>%1: this will be cancelled.</source>
        <translation>%1: Dies wird abgebrochen.</translation>
    </message>
    <message>
        <source>The images cannot be listed</source>
        <translation>Images lassen sich nicht auflisten</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::KeyCard</name>
    <message>
        <source>%1, by %2</source>
        <translation>%1, von %2</translation>
    </message>
    <message>
        <source>None of those installed</source>
        <translation>Keine der installierten</translation>
    </message>
    <message>
        <source>Yours, revoked</source>
        <translation>Ihrer, widerrufen</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Trusted colleague</source>
        <translation>Fremd, vertrauenswürdig</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>Ausgemustert</translation>
    </message>
    <message>
        <source>Yours, file missing</source>
        <translation>Ihrer, Datei fehlt</translation>
    </message>
    <message>
        <source>Yours, protected</source>
        <translation>Ihrer, geschützt</translation>
    </message>
    <message>
        <source>Yours, not protected</source>
        <translation>Ihrer, ungeschützt</translation>
    </message>
    <message>
        <source>No new run can use a policy or an image that this key signed. The evidence of earlier runs still verifies, and says that the key has since been revoked.</source>
        <translation>Kein neuer Lauf kann eine Richtlinie oder ein Image nutzen, das dieser Schlüssel signiert hat. Die Nachweise früherer Läufe bleiben verifizierbar und vermerken den späteren Widerruf.</translation>
    </message>
    <message>
        <source>You sign policies and images with this key, and only this key can make another one trusted. Give a colleague its public half as a file, and tell them its fingerprint by another way.</source>
        <translation>Mit diesem Schlüssel signieren Sie Richtlinien und Images, und nur er kann einen anderen vertrauenswürdig machen. Geben Sie seinen öffentlichen Teil als Datei weiter und teilen Sie den Fingerabdruck auf anderem Weg mit.</translation>
    </message>
    <message>
        <source>Policies and images that this key signs can be imported and run here. It cannot make another key trusted.</source>
        <translation>Richtlinien und Images, die dieser Schlüssel signiert, können hier importiert und genutzt werden. Er kann keinen anderen Schlüssel vertrauenswürdig machen.</translation>
    </message>
    <message>
        <source>This was your key. What it had signed when it was replaced stays usable, and nothing that it signs later is accepted.</source>
        <translation>Dies war Ihr Schlüssel. Was er bis zu seiner Ablösung signiert hat, bleibt verwendbar; spätere Signaturen werden nicht akzeptiert.</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Trusted since</source>
        <translation>Vertraut seit</translation>
    </message>
    <message>
        <source>Policies signed</source>
        <translation>Signierte Richtlinien</translation>
    </message>
    <message>
        <source>Images signed</source>
        <translation>Signierte Images</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::KeyDialogs</name>
    <message>
        <source>Change the passphrase</source>
        <translation>Passphrase ändern</translation>
    </message>
    <message>
        <source>Protect your key</source>
        <translation>Schlüssel schützen</translation>
    </message>
    <message>
        <source>Signing a policy or trusting a key will need this passphrase. Running a tool will not. Nobody can reset it, or an agent could too, so keep it safe.</source>
        <translation>Diese Passphrase wird nötig sein, um eine Richtlinie zu signieren oder einem Schlüssel zu vertrauen, nicht aber, um ein Tool auszuführen. Niemand kann sie zurücksetzen, sonst könnte es auch ein Agent. Bewahren Sie sie also sicher auf.</translation>
    </message>
    <message>
        <source>Protect</source>
        <translation>Schützen</translation>
    </message>
    <message>
        <source>Key protected</source>
        <translation>Schlüssel geschützt</translation>
    </message>
    <message>
        <source>A copy made before now still signs. If there may be one, rotate the key.</source>
        <translation>Eine früher angelegte Kopie kann weiterhin signieren. Falls es eine geben könnte, rotieren Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>Create a key</source>
        <translation>Schlüssel erzeugen</translation>
    </message>
    <message>
        <source>You will sign with the new key from now on. The present one is retired: what it has signed stays usable, and it can sign nothing new.</source>
        <translation>Sie signieren künftig mit dem neuen Schlüssel. Der jetzige wird ausgemustert: Was er signiert hat, bleibt verwendbar, Neues kann er nicht signieren.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Key created</source>
        <translation>Schlüssel erzeugt</translation>
    </message>
    <message>
        <source>Colleagues who trust the old key need the new one&apos;s public half.</source>
        <translation>Wer dem alten Schlüssel vertraut, braucht den öffentlichen Teil des neuen.</translation>
    </message>
    <message>
        <source>Import a key</source>
        <translation>Schlüssel importieren</translation>
    </message>
    <message>
        <source>You will sign with the key in %1 from now on. Unless it is a copy of the present one, that is retired, and what it has signed stays usable.</source>
        <translation>Sie signieren künftig mit dem Schlüssel in %1. Ist er keine Kopie des jetzigen, wird dieser ausgemustert; was er signiert hat, bleibt verwendbar.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>The file&apos;s passphrase</source>
        <translation>Passphrase der Datei</translation>
    </message>
    <message>
        <source>Key imported</source>
        <translation>Schlüssel importiert</translation>
    </message>
    <message>
        <source>The file that it came from is still there.</source>
        <translation>Die Datei, aus der er stammt, ist noch vorhanden.</translation>
    </message>
    <message>
        <source>Rotate your key</source>
        <translation>Schlüssel rotieren</translation>
    </message>
    <message>
        <source>A new key replaces the present one, and signs your images and policies anew. Each policy gets its next version, and nothing else in it changes.</source>
        <translation>Ein neuer Schlüssel ersetzt den jetzigen und signiert Ihre Images und Richtlinien neu. Jede Richtlinie erhält ihre nächste Version, sonst ändert sich nichts an ihr.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Rotieren</translation>
    </message>
    <message>
        <source>Also sign what my revoked keys signed: I have reviewed it</source>
        <translation>Auch signieren, was meine widerrufenen Schlüssel signiert haben (von mir geprüft)</translation>
    </message>
    <message>
        <source>Policies signed anew: %1. Images: %2.</source>
        <translation>Neu signierte Richtlinien: %1. Images: %2.</translation>
    </message>
    <message>
        <source>Not signed anew: %1.</source>
        <translation>Nicht neu signiert: %1.</translation>
    </message>
    <message>
        <source>Key rotated</source>
        <translation>Schlüssel rotiert</translation>
    </message>
    <message>
        <source>Trust a colleague&apos;s key</source>
        <translation>Fremdem Schlüssel vertrauen</translation>
    </message>
    <message>
        <source>Whatever policy or image the key in %1 signs can be imported and run here. Ask its owner for the fingerprint, by another way than the file came.</source>
        <translation>Jede Richtlinie und jedes Image, das der Schlüssel in %1 signiert, kann hier importiert und genutzt werden. Erfragen Sie den Fingerabdruck beim Inhaber, auf einem anderen Weg als dem der Datei.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Vertrauen</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Whose key it is</source>
        <translation>Inhaber des Schlüssels</translation>
    </message>
    <message>
        <source>Key trusted</source>
        <translation>Schlüssel ist vertrauenswürdig</translation>
    </message>
    <message>
        <source>You can import its owner&apos;s policies and images now.</source>
        <translation>Sie können nun Richtlinien und Images seines Inhabers importieren.</translation>
    </message>
    <message>
        <source>Your present passphrase</source>
        <translation>Ihre jetzige Passphrase</translation>
    </message>
    <message>
        <source>New passphrase</source>
        <translation>Neue Passphrase</translation>
    </message>
    <message>
        <source>The same again</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>No passphrase: any program that runs as me may sign policies</source>
        <translation>Keine Passphrase: Jedes Programm unter meinem Konto darf Richtlinien signieren</translation>
    </message>
    <message>
        <source>The two passphrases differ.</source>
        <translation>Die beiden Passphrasen stimmen nicht überein.</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::KeysTab</name>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>Inhaber</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Keys and details</source>
        <translation>Schlüssel und Details</translation>
    </message>
    <message>
        <source>Reading the keys</source>
        <translation>Schlüssel werden gelesen</translation>
    </message>
    <message>
        <source>No keys to show</source>
        <translation>Keine Schlüssel vorhanden</translation>
    </message>
    <message>
        <source>They appear here once the problem above is mended.</source>
        <translation>Sie erscheinen hier, sobald das obige Problem behoben ist.</translation>
    </message>
    <message>
        <source>Import a private key</source>
        <translation>Privaten Schlüssel importieren</translation>
    </message>
    <message>
        <source>Choose a colleague&apos;s public key</source>
        <translation>Fremden öffentlichen Schlüssel wählen</translation>
    </message>
    <message>
        <source>This is the key that you sign with</source>
        <translation>Mit diesem Schlüssel signieren Sie</translation>
    </message>
    <message>
        <source>Rotate first, then revoke it.</source>
        <translation>Rotieren Sie ihn zuerst und widerrufen Sie ihn dann.</translation>
    </message>
    <message>
        <source>the key %1… of %2</source>
        <translation>Schlüssel %1… von %2</translation>
    </message>
    <message>
        <source>The keys cannot be read</source>
        <translation>Schlüssel nicht lesbar</translation>
    </message>
    <message>
        <source>Change &amp;Passphrase…</source>
        <translation>&amp;Passphrase ändern…</translation>
    </message>
    <message>
        <source>&amp;Protect Key…</source>
        <translation>Schlüssel &amp;schützen…</translation>
    </message>
    <message>
        <source>Your key is revoked</source>
        <translation>Ihr Schlüssel ist widerrufen</translation>
    </message>
    <message>
        <source>Nothing that it signs can be used. Rotate it to sign again.</source>
        <translation>Nichts, was er signiert, ist verwendbar. Rotieren Sie ihn, um wieder signieren zu können.</translation>
    </message>
    <message>
        <source>Your key&apos;s file is missing</source>
        <translation>Ihre Schlüsseldatei fehlt</translation>
    </message>
    <message>
        <source>Tools still run, but nothing can be signed until you import a copy of it.</source>
        <translation>Tools laufen weiterhin, aber signieren können Sie erst wieder, wenn Sie eine Kopie importieren.</translation>
    </message>
    <message>
        <source>Your key is not protected</source>
        <translation>Ihr Schlüssel ist ungeschützt</translation>
    </message>
    <message>
        <source>Any program that runs as you, such as an AI agent with your shell, can read it, sign a looser policy and run under that. Protect the key with a passphrase that only you know.</source>
        <translation>Jedes Programm unter Ihrem Konto, etwa ein KI-Agent mit Ihrer Shell, kann ihn lesen, eine lockerere Richtlinie signieren und darunter laufen. Schützen Sie ihn mit einer Passphrase, die nur Sie kennen.</translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation>Nicht importiert</translation>
    </message>
    <message>
        <source>Export the public key</source>
        <translation>Öffentlichen Schlüssel exportieren</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Nicht exportiert</translation>
    </message>
    <message>
        <source>Public key exported</source>
        <translation>Öffentlicher Schlüssel exportiert</translation>
    </message>
    <message>
        <source>Tell the recipient its fingerprint by another way: %1</source>
        <translation>Teilen Sie dem Empfänger den Fingerabdruck auf anderem Weg mit: %1</translation>
    </message>
    <message>
        <source>&amp;Create Key…</source>
        <translation>Schlüssel &amp;erzeugen…</translation>
    </message>
    <message>
        <source>&amp;Import Key…</source>
        <translation>Schlüssel &amp;importieren…</translation>
    </message>
    <message>
        <source>R&amp;otate Key…</source>
        <translation>Schlüssel r&amp;otieren…</translation>
    </message>
    <message>
        <source>&amp;Trust a Colleague&apos;s Key…</source>
        <translation>Fremdem Schlüssel &amp;vertrauen…</translation>
    </message>
    <message>
        <source>&amp;Export Public Key…</source>
        <translation>Public Key e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Copy &amp;Fingerprint</source>
        <translation>&amp;Fingerabdruck kopieren</translation>
    </message>
    <message>
        <source>Show R&amp;uns</source>
        <translation>&amp;Läufe zeigen</translation>
    </message>
    <message>
        <source>&amp;Revoke…</source>
        <translation>&amp;Widerrufen…</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::LooseningsControl</name>
    <message>
        <source>Add a Loosening</source>
        <translation>Lockerung hinzufügen</translation>
    </message>
    <message>
        <source>field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Choose a field</source>
        <translation>Feld wählen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Zuständig</translation>
    </message>
    <message>
        <source>Review on</source>
        <translation>Prüfen am</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::PoliciesPage</name>
    <message>
        <source>Policies, keys and images</source>
        <translation>Richtlinien, Schlüssel und Images</translation>
    </message>
    <message>
        <source>Policies</source>
        <translation>Richtlinien</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::PoliciesTab</name>
    <message>
        <source>This draft of %1 has an exception for %2. Justify it, give it an expiry, and sign.</source>
        <translation>Dieser Entwurf von %1 hat eine Ausnahme für %2. Begründen und befristen Sie sie, und signieren Sie dann.</translation>
    </message>
    <message>
        <source>This draft of %1 lists %2 already. The rule tester says what would become of it.</source>
        <translation>Dieser Entwurf von %1 führt %2 bereits auf. Der Regeltest zeigt, was damit geschähe.</translation>
    </message>
    <message>
        <source>It no longer simulates the network: under it, what any tool sends to a listed host really leaves. To keep %1 as it is, give the draft another name.</source>
        <translation>Er simuliert das Netzwerk nicht mehr: Was ein Tool an einen aufgeführten Host sendet, verlässt den Rechner wirklich. Damit %1 unverändert bleibt, geben Sie dem Entwurf einen anderen Namen.</translation>
    </message>
    <message>
        <source>Its other exceptions, which had no effect, now count too.</source>
        <translation>Seine übrigen, bisher wirkungslosen Ausnahmen gelten nun ebenfalls.</translation>
    </message>
    <message>
        <source>No exception was drafted</source>
        <translation>Keine Ausnahme entworfen</translation>
    </message>
    <message>
        <source>Not allowed yet</source>
        <translation>Noch nicht erlaubt</translation>
    </message>
    <message>
        <source>No policy was drafted</source>
        <translation>Keine Richtlinie entworfen</translation>
    </message>
    <message>
        <source>Its limits fit what the tool used, with room to spare.</source>
        <translation>Die Limits entsprechen dem Verbrauch des Tools, mit Reserve.</translation>
    </message>
    <message>
        <source>Justify each exception and give it an expiry, or remove it.</source>
        <translation>Begründen und befristen Sie jede Ausnahme, oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>An unsigned draft</source>
        <translation>Ein unsignierter Entwurf</translation>
    </message>
    <message>
        <source>Reading the policies…</source>
        <translation>Richtlinien werden gelesen…</translation>
    </message>
    <message>
        <source>Each one&apos;s signature is checked as it is read.</source>
        <translation>Die Signatur jeder einzelnen wird beim Lesen geprüft.</translation>
    </message>
    <message>
        <source>No policies to show</source>
        <translation>Keine Richtlinien vorhanden</translation>
    </message>
    <message>
        <source>Nothing runs without one. Start a new draft, or import a signed policy.</source>
        <translation>Ohne Richtlinie läuft nichts. Beginnen Sie einen Entwurf oder importieren Sie eine signierte Richtlinie.</translation>
    </message>
    <message>
        <source>The draft is not saved</source>
        <translation>Der Entwurf ist nicht gespeichert</translation>
    </message>
    <message>
        <source>Import a policy</source>
        <translation>Richtlinie importieren</translation>
    </message>
    <message>
        <source>Policies (*.jws *.json);;All files (*)</source>
        <translation>Richtlinien (*.jws *.json);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The latest changes to a draft policy could not be saved.</source>
        <translation>Die letzten Änderungen an einem Richtlinienentwurf ließen sich nicht speichern.</translation>
    </message>
    <message>
        <source>Some drafts cannot be read</source>
        <translation>Einige Entwürfe sind nicht lesbar</translation>
    </message>
    <message>
        <source>The policies cannot be read</source>
        <translation>Richtlinien nicht lesbar</translation>
    </message>
    <message>
        <source>Earlier versions cannot be shown</source>
        <translation>Frühere Versionen nicht darstellbar</translation>
    </message>
    <message>
        <source>Not installed</source>
        <translation>Nicht installiert</translation>
    </message>
    <message>
        <source>This home has no policy named %1.</source>
        <translation>Dieser Arbeitsbereich hat keine Richtlinie namens %1.</translation>
    </message>
    <message>
        <source>Discard the draft %1?</source>
        <translation>Entwurf %1 verwerfen?</translation>
    </message>
    <message>
        <source>Its changes cannot be brought back. No installed policy is affected.</source>
        <translation>Seine Änderungen lassen sich nicht wiederherstellen. Installierte Richtlinien sind nicht betroffen.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>To try the draft %1 for %2 minutes. Nothing is installed.</source>
        <translation>Um den Entwurf %1 für %2 Minuten zu erproben. Es wird nichts installiert.</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>New runs under %1 get version %2.</source>
        <translation>Neue Läufe unter %1 erhalten Version %2.</translation>
    </message>
    <message>
        <source>Not imported</source>
        <translation>Nicht importiert</translation>
    </message>
    <message>
        <source>Exported</source>
        <translation>Exportiert</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Nicht exportiert</translation>
    </message>
    <message>
        <source>Export the draft as JSON</source>
        <translation>Entwurf als JSON exportieren</translation>
    </message>
    <message>
        <source>Export the signed policy</source>
        <translation>Signierte Richtlinie exportieren</translation>
    </message>
    <message>
        <source>&amp;New Draft</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Du&amp;plicate</source>
        <translation>Du&amp;plizieren</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>Exp&amp;ort…</source>
        <translation>E&amp;xportieren…</translation>
    </message>
    <message>
        <source>Revo&amp;ke…</source>
        <translation>Wi&amp;derrufen…</translation>
    </message>
    <message>
        <source>Past Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::PolicyForm</name>
    <message>
        <source>Entry %1: %2</source>
        <translation>Eintrag %1: %2</translation>
    </message>
    <message>
        <source>Go to a section</source>
        <translation>Zu einem Abschnitt springen</translation>
    </message>
    <message>
        <source>The policy&apos;s fields</source>
        <translation>Die Felder der Richtlinie</translation>
    </message>
    <message>
        <source>Give a Reason</source>
        <translation>Begründen</translation>
    </message>
    <message>
        <source>Looser than %1: %2</source>
        <translation>Lockerer als %1: %2</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::PolicyList</name>
    <message>
        <source>Drafts and installed policies</source>
        <translation>Entwürfe und installierte Richtlinien</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>v%1</source>
        <translation>v%1</translation>
    </message>
    <message>
        <source>unusable</source>
        <translation>unbrauchbar</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::RecordsControl</name>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>JJJJ-MM-TT</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::Revoking</name>
    <message>
        <source>Revoke %1?</source>
        <translation>%1 widerrufen?</translation>
    </message>
    <message>
        <source>Tools that are running go on, and old evidence still verifies. This cannot be undone.</source>
        <translation>Laufende Tools laufen weiter, und alte Nachweise bleiben verifizierbar. Dies lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Widerrufen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Kept in the evidence log, with your name</source>
        <translation>Wird mit Ihrem Namen im Nachweis-Log festgehalten</translation>
    </message>
    <message>
        <source>No new or queued run can use it until a higher version is signed.</source>
        <translation>Kein neuer oder wartender Lauf kann sie nutzen, bis eine höhere Version signiert ist.</translation>
    </message>
    <message>
        <source>No new or queued run can use a policy, an image or a layer that it signed.</source>
        <translation>Kein neuer oder wartender Lauf kann Richtlinien, Images oder Layer nutzen, die er signiert hat.</translation>
    </message>
    <message>
        <source>No new or queued run can use it, whichever policy pins it.</source>
        <translation>Kein neuer oder wartender Lauf kann es nutzen, gleich welche Richtlinie es pinnt.</translation>
    </message>
    <message>
        <source>No run has used it.</source>
        <translation>Von keinem Lauf genutzt.</translation>
    </message>
    <message>
        <source>Runs that used it: %L1.</source>
        <translation>Betroffene Läufe: %L1.</translation>
    </message>
    <message>
        <source>These are the newest %L1.</source>
        <translation>Dies sind die neuesten %L1.</translation>
    </message>
    <message>
        <source>Out of use until they are signed anew: %1.</source>
        <translation>Nicht verwendbar, bis sie neu signiert sind: %1.</translation>
    </message>
    <message>
        <source>Revoked %1</source>
        <translation>%1 widerrufen</translation>
    </message>
    <message>
        <source>Open evidence</source>
        <translation>Nachweise öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Runs that used it</source>
        <translation>Betroffene Läufe</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>%1 v%2</source>
        <translation>%1 v%2</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::RuleTester</name>
    <message>
        <source>The URL, or host and port, to test</source>
        <translation>Die zu testende URL oder Host und Port</translation>
    </message>
    <message>
        <source>The address that it resolves to</source>
        <translation>Die Adresse, zu der sie aufgelöst wird</translation>
    </message>
    <message>
        <source>A URL, or HOST:PORT</source>
        <translation>URL oder HOST:PORT</translation>
    </message>
    <message>
        <source>Resolves to (optional)</source>
        <translation>Adresse (optional)</translation>
    </message>
    <message>
        <source>See what would become of a connection. Nothing is looked up or sent.</source>
        <translation>Sehen Sie, was mit einer Verbindung geschähe. Nichts wird aufgelöst oder gesendet.</translation>
    </message>
    <message>
        <source>Simulated: a sinkhole answers, and nothing leaves this machine.</source>
        <translation>Simuliert: Ein Sinkhole antwortet, und nichts verlässt diesen Rechner.</translation>
    </message>
    <message>
        <source>The mode decides. Exceptions count only when it is Allow.</source>
        <translation>Der Modus entscheidet. Ausnahmen gelten nur bei „Erlauben“.</translation>
    </message>
    <message>
        <source>Denied: %1.</source>
        <translation>Verweigert: %1.</translation>
    </message>
    <message>
        <source>%1 is not an address.</source>
        <translation>%1 ist keine Adresse.</translation>
    </message>
    <message>
        <source>Allowed by the exception for %1, if it resolves to a public or a listed address.</source>
        <translation>Erlaubt durch die Ausnahme für %1, sofern der Name zu einer öffentlichen oder aufgeführten Adresse aufgelöst wird.</translation>
    </message>
    <message>
        <source>Allowed by the exception for %1.</source>
        <translation>Erlaubt durch die Ausnahme für %1.</translation>
    </message>
    <message>
        <source>Any bytes pass, unread, until %1.</source>
        <translation>Beliebige Bytes passieren ungelesen, bis %1.</translation>
    </message>
    <message>
        <source>Only HTTP and HTTPS for this host pass, until %1.</source>
        <translation>Nur HTTP und HTTPS für diesen Host passieren, bis %1.</translation>
    </message>
    <message>
        <source>Over TLS, the secret %1 takes the place of $%2 in the header %3.</source>
        <translation>Über TLS tritt das Secret %1 im Header %3 an die Stelle von $%2.</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::SecretShelf</name>
    <message>
        <source>They belong to this home, and are no part of the draft.</source>
        <translation>Sie gehören zu diesem Arbeitsbereich und sind nicht Teil des Entwurfs.</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Not stored, so every run is refused.</source>
        <translation>Nicht gespeichert, daher wird jeder Lauf abgelehnt.</translation>
    </message>
    <message>
        <source>In the desktop&apos;s keyring since %1</source>
        <translation>Im Schlüsselbund des Desktops seit %1</translation>
    </message>
    <message>
        <source>In a file of mode 0600 since %1</source>
        <translation>In einer Datei mit Modus 0600 seit %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Store…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Store a secret</source>
        <translation>Secret speichern</translation>
    </message>
    <message>
        <source>It goes into the desktop&apos;s keyring or, if there is none, into a file that only you can read. It replaces any secret of that name, and is never shown again.</source>
        <translation>Es kommt in den Schlüsselbund des Desktops oder, wenn es keinen gibt, in eine Datei, die nur Sie lesen können. Es ersetzt ein gleichnamiges Secret und wird nie wieder angezeigt.</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Remove the secret %1?</source>
        <translation>Secret %1 entfernen?</translation>
    </message>
    <message>
        <source>Its value cannot be brought back, and runs under a policy that grants it will be refused.</source>
        <translation>Sein Wert lässt sich nicht wiederherstellen, und Läufe unter einer Richtlinie, die es freigibt, werden abgelehnt.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Not removed</source>
        <translation>Nicht entfernt</translation>
    </message>
    <message>
        <source>Store a Se&amp;cret…</source>
        <translation>Se&amp;cret speichern…</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::SignedPolicyView</name>
    <message>
        <source>Views of the policy</source>
        <translation>Ansichten der Richtlinie</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>The version to compare it with</source>
        <translation>Die Version zum Vergleich</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historie</translation>
    </message>
    <message>
        <source>Rule tester</source>
        <translation>Regeltest</translation>
    </message>
    <message>
        <source>Rule Tester</source>
        <translation>Regeltest</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Installed</source>
        <translation>Installiert</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Signing key</source>
        <translation>Signaturschlüssel</translation>
    </message>
    <message>
        <source>Compare it with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>No run can use it</source>
        <translation>Für keinen Lauf verwendbar</translation>
    </message>
    <message>
        <source>Its file does not verify</source>
        <translation>Ihre Datei ist nicht verifizierbar</translation>
    </message>
    <message>
        <source>There is a newer edition</source>
        <translation>Es gibt eine neuere Fassung</translation>
    </message>
    <message>
        <source>Its terms are %1.</source>
        <translation>Ihre Bedingungen: %1.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Version %1, signed by %2</source>
        <translation>Version %1, signiert von %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (%2…)</source>
        <translation>%1 (%2…)</translation>
    </message>
    <message>
        <source>version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>This is the first version that this home has had.</source>
        <translation>Dies ist die erste Version in diesem Arbeitsbereich.</translation>
    </message>
    <message>
        <source>The evidence log has no version of this policy.</source>
        <translation>Das Nachweis-Log enthält keine Version dieser Richtlinie.</translation>
    </message>
    <message>
        <source>Draft from This &amp;Version</source>
        <translation>Entwurf aus dieser &amp;Version</translation>
    </message>
    <message>
        <source>Dr&amp;aft the Update</source>
        <translation>&amp;Aktualisierung entwerfen</translation>
    </message>
    <message>
        <source>Every field</source>
        <translation>Alle Felder</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::Unlocking</name>
    <message>
        <source>Unlock the authoring key</source>
        <translation>Autorenschlüssel entsperren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
</context>
<context>
    <name>mayfly::editor::VariablesControl</name>
    <message>
        <source>Add a Variable</source>
        <translation>Variable hinzufügen</translation>
    </message>
    <message>
        <source>name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>mayfly::inspector::AgentCalls</name>
    <message>
        <source>Call</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
</context>
<context>
    <name>mayfly::inspector::AgentsTab</name>
    <message>
        <source>What the agent is given</source>
        <translation>Was der Agent erhält</translation>
    </message>
    <message>
        <source>The agent&apos;s configuration</source>
        <translation>Die Konfiguration des Agenten</translation>
    </message>
    <message>
        <source>Calls by agents</source>
        <translation>Aufrufe durch Agenten</translation>
    </message>
    <message>
        <source>No call has ended yet</source>
        <translation>Noch kein Aufruf beendet</translation>
    </message>
    <message>
        <source>Put the configuration in your agent&apos;s MCP settings. Its calls appear here as it makes them, each in a VM of its own.</source>
        <translation>Tragen Sie die Konfiguration in die MCP-Einstellungen Ihres Agenten ein. Seine Aufrufe erscheinen dann hier, jeder in einer eigenen VM.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Give an agent the tools of %1</source>
        <translation>Einem Agenten die Tools von %1 geben</translation>
    </message>
    <message>
        <source>Let an agent run its own code</source>
        <translation>Einen Agenten eigenen Code ausführen lassen</translation>
    </message>
    <message>
        <source>Each call gets a new VM, so the server remembers nothing between calls. Only the pinned tools are offered.</source>
        <translation>Jeder Aufruf erhält eine neue VM, der Server merkt sich also nichts. Nur die gepinnten Tools werden angeboten.</translation>
    </message>
    <message>
        <source>The agent can run Python, Node.js and shell code, under this policy alone.</source>
        <translation>Der Agent kann Python-, Node.js- und Shell-Code ausführen, allein unter dieser Richtlinie.</translation>
    </message>
    <message>
        <source>Copy Con&amp;figuration</source>
        <translation>&amp;Konfiguration kopieren</translation>
    </message>
</context>
<context>
    <name>mayfly::inspector::ArgumentForm</name>
    <message>
        <source>Usually %1</source>
        <translation>Üblich: %1</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Eine ganze Zahl</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Eine Zahl</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Bitte wählen</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>The arguments as JSON</source>
        <translation>Die Argumente als JSON</translation>
    </message>
    <message>
        <source>Write the arguments as JSON</source>
        <translation>Argumente als JSON schreiben</translation>
    </message>
    <message>
        <source>Write as JSON</source>
        <translation>Als JSON schreiben</translation>
    </message>
    <message>
        <source>It takes no arguments.</source>
        <translation>Es nimmt keine Argumente an.</translation>
    </message>
    <message>
        <source>Argument %1</source>
        <translation>Argument %1</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (optional)</translation>
    </message>
</context>
<context>
    <name>mayfly::inspector::CallView</name>
    <message>
        <source>What the server wrote to stderr</source>
        <translation>Was der Server auf stderr geschrieben hat</translation>
    </message>
    <message>
        <source>What the server said</source>
        <translation>Was der Server gesagt hat</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Exchange</source>
        <translation>Austausch</translation>
    </message>
    <message>
        <source>Server&apos;s Log</source>
        <translation>Server-Log</translation>
    </message>
    <message>
        <source>What the server did</source>
        <translation>Was der Server getan hat</translation>
    </message>
    <message>
        <source>The answer is shown once the VM is proven gone.</source>
        <translation>Die Antwort erscheint, sobald die VM nachweislich entfernt ist.</translation>
    </message>
    <message>
        <source>Cannot read the call</source>
        <translation>Aufruf nicht lesbar</translation>
    </message>
    <message>
        <source>The conversation broke off</source>
        <translation>Der Austausch brach ab</translation>
    </message>
    <message>
        <source>%1 answered</source>
        <translation>%1 antwortete</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 ist gescheitert</translation>
    </message>
    <message>
        <source>It was given</source>
        <translation>Übergeben wurde</translation>
    </message>
    <message>
        <source>The server, speaking revision %1, calls itself</source>
        <translation>Der Server spricht Revision %1 und nennt sich</translation>
    </message>
    <message>
        <source>Its instructions to an agent</source>
        <translation>Seine Anweisungen an einen Agenten</translation>
    </message>
    <message>
        <source>There is no answer.</source>
        <translation>Es gibt keine Antwort.</translation>
    </message>
    <message>
        <source>The server logged nothing.</source>
        <translation>Der Server hat nichts protokolliert.</translation>
    </message>
    <message>
        <source>Open &amp;Evidence</source>
        <translation>&amp;Nachweise öffnen</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>The server&apos;s answer</source>
        <translation>Die Antwort des Servers</translation>
    </message>
</context>
<context>
    <name>mayfly::inspector::Catalogue</name>
    <message>
        <source>New tool %1: %2</source>
        <translation>Neues Tool %1: %2</translation>
    </message>
    <message>
        <source>Removed tool %1: %2</source>
        <translation>Entferntes Tool %1: %2</translation>
    </message>
    <message>
        <source>Changed tool %1: %2</source>
        <translation>Geändertes Tool %1: %2</translation>
    </message>
</context>
<context>
    <name>mayfly::inspector::ServersPage</name>
    <message>
        <source>Sides of the server</source>
        <translation>Ansichten des Servers</translation>
    </message>
    <message>
        <source>An MCP server: a script, folder, archive or prepared package</source>
        <translation>MCP-Server: Skript, Ordner, Archiv oder Paket</translation>
    </message>
    <message>
        <source>Open an MCP server</source>
        <translation>MCP-Server öffnen</translation>
    </message>
    <message>
        <source>Mayfly starts it in a virtual machine, asks for its tools, and destroys the machine. Each call then gets a new one, and shows what the server did beside what it said.</source>
        <translation>Mayfly startet ihn in einer virtuellen Maschine, fragt seine Tools ab und zerstört die Maschine. Jeder Aufruf erhält dann eine neue und zeigt neben der Antwort, was der Server getan hat.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Tools</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Inputs and Environment</source>
        <translation>Eingaben und Umgebung</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>Agenten</translation>
    </message>
    <message>
        <source>Choose an MCP Server</source>
        <translation>MCP-Server wählen</translation>
    </message>
    <message>
        <source>Choose an MCP Server&apos;s Folder</source>
        <translation>Ordner eines MCP-Servers wählen</translation>
    </message>
    <message>
        <source>Not called</source>
        <translation>Nicht aufgerufen</translation>
    </message>
    <message>
        <source>An MCP server is still running, and will be stopped.</source>
        <translation>Ein MCP-Server läuft noch und wird gestoppt.</translation>
    </message>
    <message>
        <source>No sample</source>
        <translation>Kein Beispiel</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>No tools</source>
        <translation>Keine Tools</translation>
    </message>
    <message>
        <source>The server answered, and lists none.</source>
        <translation>Der Server hat geantwortet und führt keine auf.</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>Gepinnt</translation>
    </message>
    <message>
        <source>These definitions are on record. Any change will be shown.</source>
        <translation>Diese Definitionen sind festgehalten. Jede Änderung wird angezeigt.</translation>
    </message>
    <message>
        <source>The tools have changed</source>
        <translation>Die Tools haben sich geändert</translation>
    </message>
    <message>
        <source>Tools that differ from the pinned ones: %1. Agents cannot call those until you accept.</source>
        <translation>Tools, die von den gepinnten abweichen: %1. Agenten können sie erst aufrufen, wenn Sie zustimmen.</translation>
    </message>
    <message>
        <source>The new definitions are on record.</source>
        <translation>Die neuen Definitionen sind festgehalten.</translation>
    </message>
    <message>
        <source>Not pinned</source>
        <translation>Nicht gepinnt</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Call in a New VM</source>
        <translation>In neuer VM &amp;aufrufen</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Choose &amp;File…</source>
        <translation>&amp;Datei wählen…</translation>
    </message>
    <message>
        <source>Choose Fo&amp;lder…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Try a Sam&amp;ple</source>
        <translation>&amp;Beispiel testen</translation>
    </message>
    <message>
        <source>&amp;Review the Changes</source>
        <translation>Änderungen &amp;prüfen</translation>
    </message>
    <message>
        <source>&amp;Accept and Pin</source>
        <translation>Anneh&amp;men und pinnen</translation>
    </message>
    <message>
        <source>Use from an A&amp;gent</source>
        <translation>Von einem A&amp;genten nutzen</translation>
    </message>
    <message>
        <source>Changes to the pinned tools</source>
        <translation>Änderungen an den gepinnten Tools</translation>
    </message>
</context>
<context>
    <name>mayfly::inspector::ToolPane</name>
    <message>
        <source>Hidden characters</source>
        <translation>Verborgene Zeichen</translation>
    </message>
    <message>
        <source>Not as pinned</source>
        <translation>Nicht wie gepinnt</translation>
    </message>
    <message>
        <source>Claims read-only</source>
        <translation>Angeblich nur lesend</translation>
    </message>
    <message>
        <source>Claims closed world</source>
        <translation>Angeblich ohne Außenkontakt</translation>
    </message>
    <message>
        <source>The server&apos;s tools</source>
        <translation>Die Tools des Servers</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>It has no description.</source>
        <translation>Es hat keine Beschreibung.</translation>
    </message>
    <message>
        <source>The arguments</source>
        <translation>Die Argumente</translation>
    </message>
    <message>
        <source>Sides of the tool</source>
        <translation>Ansichten des Tools</translation>
    </message>
    <message>
        <source>Description and Arguments</source>
        <translation>Beschreibung und Argumente</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>Definition</translation>
    </message>
    <message>
        <source>What the tool says of itself</source>
        <translation>Was das Tool über sich sagt</translation>
    </message>
    <message>
        <source>The tool&apos;s whole definition</source>
        <translation>Die vollständige Definition des Tools</translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::AlertNotifier</name>
    <message>
        <source>%1, and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::AlertsModel</name>
    <message>
        <source>Severity</source>
        <translation>Schweregrad</translation>
    </message>
    <message>
        <source>Raised</source>
        <translation>Ausgelöst</translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>Alarm</translation>
    </message>
    <message>
        <source>Acknowledged</source>
        <translation>Quittiert</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::AlertsTab</name>
    <message>
        <source>&amp;Acknowledge</source>
        <translation>&amp;Quittieren</translation>
    </message>
    <message>
        <source>Acknowledge a&amp;ll</source>
        <translation>&amp;Alle quittieren</translation>
    </message>
    <message>
        <source>Open &amp;evidence</source>
        <translation>&amp;Nachweise öffnen</translation>
    </message>
    <message>
        <source>&amp;Show acknowledged</source>
        <translation>Quittierte an&amp;zeigen</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>No alerts are waiting</source>
        <translation>Keine offenen Alarme</translation>
    </message>
    <message>
        <source>Mayfly raises one when a cleanup fails, a VM is lost, a guest misbehaves or runs keep failing.</source>
        <translation>Mayfly löst einen aus, wenn eine Bereinigung scheitert, eine VM ausfällt, ein Gast sich regelwidrig verhält oder Läufe wiederholt scheitern.</translation>
    </message>
    <message>
        <source>The alerts cannot be read</source>
        <translation>Alarme nicht lesbar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Not acknowledged</source>
        <translation>Nicht quittiert</translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::EngineControls</name>
    <message>
        <source>&amp;Pause new runs...</source>
        <translation>Neue Läufe &amp;pausieren…</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Emergency &amp;stop...</source>
        <translation>Not-&amp;Aus…</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Pause new runs</source>
        <translation>Neue Läufe pausieren</translation>
    </message>
    <message>
        <source>New and queued runs are refused until somebody resumes, even if the engine restarts. Those that are running go on.</source>
        <translation>Neue und wartende Läufe werden abgelehnt, bis jemand fortsetzt, auch nach einem Neustart der Engine. Bereits gestartete laufen weiter.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Emergency stop</source>
        <translation>Not-Aus</translation>
    </message>
    <message>
        <source>Every live and queued run is ended, whoever started it, and its cleanup is verified. New runs are refused until somebody resumes.</source>
        <translation>Jeder aktive und wartende Lauf wird beendet, gleich wer ihn gestartet hat, und seine Bereinigung wird verifiziert. Neue Läufe werden abgelehnt, bis jemand fortsetzt.</translation>
    </message>
    <message>
        <source>Stop all runs</source>
        <translation>Alle Läufe stoppen</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Quarantäne</translation>
    </message>
    <message numerus="yes">
        <source>The cleanup of %n sandbox(es) is not proven. New runs are refused.</source>
        <translation>
            <numerusform>Die Bereinigung einer Sandbox ist nicht nachgewiesen. Neue Läufe werden abgelehnt.</numerusform>
            <numerusform>Die Bereinigung von %n Sandboxes ist nicht nachgewiesen. Neue Läufe werden abgelehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>New runs are paused</source>
        <translation>Neue Läufe sind pausiert</translation>
    </message>
    <message>
        <source>New runs are refused</source>
        <translation>Neue Läufe werden abgelehnt</translation>
    </message>
    <message>
        <source>This is for the demonstration home only. Your real runs go on.

</source>
        <translation>Dies gilt nur für den Demo-Arbeitsbereich. Ihre echten Läufe gehen weiter.

</translation>
    </message>
    <message>
        <source>Reason, for the log</source>
        <translation>Grund, für das Log</translation>
    </message>
    <message>
        <source>New runs are still paused</source>
        <translation>Neue Läufe sind weiterhin pausiert</translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::HostPanel</name>
    <message>
        <source>vCPUs</source>
        <translation>vCPUs</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>Bereinigung</translation>
    </message>
    <message>
        <source>Set aside for the memory and the disk of each VM</source>
        <translation>Reserviert für Speicher und Datenträger jeder VM</translation>
    </message>
    <message>
        <source>From leaving the queue until the tool starts</source>
        <translation>Vom Verlassen der Warteschlange bis zum Start des Tools</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Spares ready: %1. Runs at once for each tenant: %2.</source>
        <translation>Reserve-VMs: %1. Parallele Läufe je Mandant: %2.</translation>
    </message>
    <message>
        <source>no runs yet</source>
        <translation>noch keine Läufe</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s)</source>
        <translation>
            <numerusform>%n Lauf</numerusform>
            <numerusform>%n Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>last %1</source>
        <translation>zuletzt %1</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>Med. %1</translation>
    </message>
    <message>
        <source>From ending the sandbox until its absence is proven</source>
        <translation>Vom Beenden der Sandbox bis zum Nachweis, dass sie entfernt ist</translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::MonitorPage</name>
    <message>
        <source>Runs, quarantine and alerts</source>
        <translation>Läufe, Quarantäne und Alarme</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Quarantine</source>
        <translation>Quarantäne</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>Alarme</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::PhaseBar</name>
    <message>
        <source>Time in each phase</source>
        <translation>Zeit in jeder Phase</translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation>Entpacken</translation>
    </message>
    <message>
        <source>Authorizing</source>
        <translation>Autorisieren</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warten</translation>
    </message>
    <message>
        <source>Provisioning</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Initializing</source>
        <translation>Initialisieren</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Erfassen</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>Bereinigung</translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::QuarantineTab</name>
    <message>
        <source>&amp;Retry cleanup</source>
        <translation>Erneut &amp;bereinigen</translation>
    </message>
    <message>
        <source>Re&amp;lease without proof...</source>
        <translation>Ohne Nachweis &amp;freigeben…</translation>
    </message>
    <message>
        <source>Open &amp;evidence</source>
        <translation>&amp;Nachweise öffnen</translation>
    </message>
    <message>
        <source>What survived, and the verifier&apos;s findings</source>
        <translation>Was verblieben ist, und die Feststellungen des Verifiers</translation>
    </message>
    <message>
        <source>Nothing is in quarantine</source>
        <translation>Nichts ist in Quarantäne</translation>
    </message>
    <message>
        <source>If the verifier cannot prove that a sandbox is gone, what it found is shown here, and new runs are refused until somebody has dealt with it.</source>
        <translation>Kann der Verifier nicht nachweisen, dass eine Sandbox entfernt ist, stehen seine Feststellungen hier. Neue Läufe werden abgelehnt, bis sich jemand darum gekümmert hat.</translation>
    </message>
    <message>
        <source>Sandbox and resource</source>
        <translation>Sandbox und Ressource</translation>
    </message>
    <message>
        <source>The verifier&apos;s findings</source>
        <translation>Feststellungen des Verifiers</translation>
    </message>
    <message>
        <source>End whatever holds these resources, then retry. Mayfly never ends a process that is not its own.</source>
        <translation>Beenden Sie, was diese Ressourcen hält, und bereinigen Sie erneut. Mayfly beendet nie fremde Prozesse.</translation>
    </message>
    <message>
        <source>The quarantine cannot be read</source>
        <translation>Quarantäne nicht lesbar</translation>
    </message>
    <message>
        <source>Sandbox %1, last checked %2</source>
        <translation>Sandbox %1, zuletzt geprüft %2</translation>
    </message>
    <message>
        <source>Could not look</source>
        <translation>Prüfung nicht möglich</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Still exists</source>
        <translation>Existiert noch</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Kennung</translation>
    </message>
    <message>
        <source>Retrying</source>
        <translation>Neuer Versuch</translation>
    </message>
    <message>
        <source>Cleaning up again, and asking the verifier to look...</source>
        <translation>Es wird erneut bereinigt, danach prüft der Verifier…</translation>
    </message>
    <message>
        <source>Cleanup proven</source>
        <translation>Bereinigung nachgewiesen</translation>
    </message>
    <message>
        <source>The new receipt is in the log. The run&apos;s own record still says that its cleanup failed.</source>
        <translation>Der neue Beleg steht im Log. Das Protokoll des Laufs besagt weiterhin, dass seine Bereinigung gescheitert ist.</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>Nicht nachgewiesen</translation>
    </message>
    <message>
        <source>Release without proof</source>
        <translation>Ohne Nachweis freigeben</translation>
    </message>
    <message>
        <source>New runs will be admitted although something of %1 may still exist, and Mayfly will not look for it again. The log will say that %2 released it, and why.</source>
        <translation>Neue Läufe werden zugelassen, obwohl von %1 noch etwas existieren kann, und Mayfly sucht nicht erneut danach. Das Log hält fest, dass %2 die Freigabe erteilt hat, und warum.</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Released without proof</source>
        <translation>Ohne Nachweis freigegeben</translation>
    </message>
    <message>
        <source>Your reason is in the log. The run&apos;s own record still says that its cleanup failed.</source>
        <translation>Ihr Grund steht im Log. Das Protokoll des Laufs besagt weiterhin, dass seine Bereinigung gescheitert ist.</translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::RunsModel</name>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Tenant</source>
        <translation>Mandant</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>%1, process %2</source>
        <translation>%1, Prozess %2</translation>
    </message>
    <message>
        <source>This console</source>
        <translation>Diese Konsole</translation>
    </message>
    <message>
        <source>Another console</source>
        <translation>Andere Konsole</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Kommandozeile</translation>
    </message>
</context>
<context>
    <name>mayfly::monitor::RunsTab</name>
    <message>
        <source>&amp;Cancel run...</source>
        <translation>Lauf &amp;abbrechen…</translation>
    </message>
    <message>
        <source>Open &amp;evidence</source>
        <translation>&amp;Nachweise öffnen</translation>
    </message>
    <message>
        <source>Live and recent runs</source>
        <translation>Aktive und letzte Läufe</translation>
    </message>
    <message>
        <source>Overview and close-up</source>
        <translation>Überblick und Einzelansicht</translation>
    </message>
    <message>
        <source>Nothing is running</source>
        <translation>Nichts läuft</translation>
    </message>
    <message>
        <source>Runs appear here as they arrive, whoever starts them.</source>
        <translation>Läufe erscheinen hier, sobald sie eintreffen, gleich wer sie startet.</translation>
    </message>
    <message>
        <source>Run a tool</source>
        <translation>Tool ausführen</translation>
    </message>
    <message>
        <source>The lifecycle</source>
        <translation>Der Lebenszyklus</translation>
    </message>
    <message>
        <source>Every run passes through these states. Rest the pointer on one to read what it means.</source>
        <translation>Jeder Lauf durchläuft diese Zustände. Zeigen Sie auf einen, um seine Bedeutung zu lesen.</translation>
    </message>
    <message>
        <source>The engine failed before it had a final record. Cleanup is not proven yet.</source>
        <translation>Die Engine ist vor dem Abschlussprotokoll ausgefallen. Die Bereinigung ist noch nicht nachgewiesen.</translation>
    </message>
    <message>
        <source>Cancelling...</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>End the run of %1?</source>
        <translation>Den Lauf von %1 beenden?</translation>
    </message>
    <message>
        <source>End the run</source>
        <translation>Lauf beenden</translation>
    </message>
    <message>
        <source>The run could not be cancelled</source>
        <translation>Der Lauf ließ sich nicht abbrechen</translation>
    </message>
    <message>
        <source>The tool in %1 is stopped and its sandbox destroyed. What it has produced so far is kept.</source>
        <translation>Das Tool in %1 wird gestoppt und seine Sandbox zerstört. Was es bisher erzeugt hat, bleibt erhalten.</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::ArtifactBrowser</name>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>abgelehnt</translation>
    </message>
    <message>
        <source>Content of the chosen file</source>
        <translation>Inhalt der gewählten Datei</translation>
    </message>
    <message>
        <source>Save All into a Folder</source>
        <translation>Alle in einem Ordner speichern</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save All…</source>
        <translation>Alle speichern…</translation>
    </message>
    <message>
        <source>No files. A tool&apos;s artifacts are what it leaves in /workspace/output.</source>
        <translation>Keine Dateien. Artefakte sind das, was ein Tool in /workspace/output hinterlässt.</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>Abgelehnt: %1</translation>
    </message>
    <message>
        <source>Save a Copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Save &amp;Artifact…</source>
        <translation>&amp;Artefakt speichern…</translation>
    </message>
    <message>
        <source>Save A&amp;ll Artifacts…</source>
        <translation>A&amp;lle Artefakte speichern…</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::BehaviourFeed</name>
    <message>
        <source>Watching</source>
        <translation>Beobachtung läuft</translation>
    </message>
    <message>
        <source>What the tool does appears as it happens.</source>
        <translation>Was das Tool tut, erscheint hier sofort.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>The tool was not started.</source>
        <translation>Das Tool wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>Still live</source>
        <translation>Noch aktiv</translation>
    </message>
    <message>
        <source>The record is made when the run ends.</source>
        <translation>Das Protokoll entsteht, wenn der Lauf endet.</translation>
    </message>
    <message>
        <source>Behaviour not observed</source>
        <translation>Verhalten nicht beobachtet</translation>
    </message>
    <message>
        <source>This run has no record of behaviour. That does not mean that the tool did nothing.</source>
        <translation>Dieser Lauf hat kein Verhaltensprotokoll. Das heißt nicht, dass das Tool nichts getan hat.</translation>
    </message>
    <message>
        <source>Content no longer kept</source>
        <translation>Inhalt nicht mehr aufbewahrt</translation>
    </message>
    <message>
        <source>Retention removed the events and what was sent. The findings and hosts remain.</source>
        <translation>Die Aufbewahrungsregel hat die Ereignisse und die gesendeten Daten entfernt. Befunde und Hosts bleiben erhalten.</translation>
    </message>
    <message>
        <source>Content not in this bundle</source>
        <translation>Inhalt nicht in diesem Bündel</translation>
    </message>
    <message>
        <source>The events and what was sent were left out. The findings and hosts remain.</source>
        <translation>Die Ereignisse und die gesendeten Daten wurden weggelassen. Befunde und Hosts bleiben erhalten.</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Nicht verifiziert</translation>
    </message>
    <message>
        <source>No intact record vouches for this, and some of it may be missing.</source>
        <translation>Kein intaktes Protokoll bürgt hierfür, und Teile können fehlen.</translation>
    </message>
    <message>
        <source>Not traced</source>
        <translation>Kein Trace</translation>
    </message>
    <message>
        <source>Nothing is known of the tool&apos;s processes and files, whatever it did.</source>
        <translation>Über Prozesse und Dateien des Tools ist nichts bekannt, was immer es getan hat.</translation>
    </message>
    <message>
        <source>Trace incomplete</source>
        <translation>Trace unvollständig</translation>
    </message>
    <message>
        <source>Events lost: %L1.</source>
        <translation>Verlorene Ereignisse: %L1.</translation>
    </message>
    <message>
        <source>The tool may have done more.</source>
        <translation>Das Tool kann mehr getan haben.</translation>
    </message>
    <message>
        <source>Nothing seen</source>
        <translation>Nichts beobachtet</translation>
    </message>
    <message>
        <source>The tool was traced throughout, and no event was lost.</source>
        <translation>Der Trace lief durchgehend, und kein Ereignis ging verloren.</translation>
    </message>
    <message>
        <source>Traced throughout</source>
        <translation>Lückenloser Trace</translation>
    </message>
    <message>
        <source>No event was lost.</source>
        <translation>Kein Ereignis ging verloren.</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::BehaviourTabs</name>
    <message>
        <source>Opens an unsigned draft that allows what this run needed</source>
        <translation>Öffnet einen unsignierten Entwurf, der erlaubt, was dieser Lauf gebraucht hat</translation>
    </message>
    <message>
        <source>Files that the tool dropped</source>
        <translation>Vom Tool abgelegte Dateien</translation>
    </message>
    <message>
        <source>The files&apos; content is not kept here. The chain has their names and digests.</source>
        <translation>Der Inhalt der Dateien wird hier nicht aufbewahrt. Die Kette enthält ihre Namen und Hashes.</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Abgelegt</translation>
    </message>
    <message>
        <source>Choose a connection that was denied or simulated</source>
        <translation>Wählen Sie eine verweigerte oder simulierte Verbindung</translation>
    </message>
    <message>
        <source>This run&apos;s policy is not this home&apos;s to change</source>
        <translation>Die Richtlinie dieses Laufs gehört nicht zu diesem Arbeitsbereich</translation>
    </message>
    <message>
        <source>This name was never dialled, so there is no port to allow</source>
        <translation>Zu diesem Namen wurde nie verbunden, es gibt also keinen Port zu erlauben</translation>
    </message>
    <message>
        <source>No policy can allow this</source>
        <translation>Keine Richtlinie kann das erlauben</translation>
    </message>
    <message>
        <source>A finding of high severity points to this host</source>
        <translation>Ein Befund mit hohem Schweregrad verweist auf diesen Host</translation>
    </message>
    <message>
        <source>Opens an unsigned draft of the policy, with an exception for this host</source>
        <translation>Öffnet einen unsignierten Entwurf der Richtlinie mit einer Ausnahme für diesen Host</translation>
    </message>
    <message>
        <source>Filter Events</source>
        <translation>Ereignisse filtern</translation>
    </message>
    <message>
        <source>Ctrl+Shift+F</source>
        <translation>Ctrl+Shift+F</translation>
    </message>
    <message>
        <source>Allow This…</source>
        <translation>Erlauben…</translation>
    </message>
    <message>
        <source>Draft a Policy from This Run</source>
        <translation>Richtlinie aus diesem Lauf entwerfen</translation>
    </message>
    <message>
        <source>Save Dropped File…</source>
        <translation>Abgelegte Datei speichern…</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::BehaviourView</name>
    <message>
        <source>No findings</source>
        <translation>Keine Befunde</translation>
    </message>
    <message>
        <source>Nothing that Mayfly looks for was seen in this run. Another run may differ.</source>
        <translation>Nichts, wonach Mayfly sucht, wurde in diesem Lauf beobachtet. Ein anderer Lauf kann abweichen.</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::BytesView</name>
    <message>
        <source>Show as hex</source>
        <translation>Hexadezimal anzeigen</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Cannot be shown</source>
        <translation>Nicht darstellbar</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, Seite %2 von %3</translation>
    </message>
    <message>
        <source>Empty.</source>
        <translation>Leer.</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::ComparisonTab</name>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::ContactModel</name>
    <message>
        <source>Host and requests</source>
        <translation>Host und Anfragen</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Process</source>
        <translation>Prozess</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>Empfangen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Status %1</source>
        <translation>Status %1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>With the secret %1</source>
        <translation>Mit dem Secret %1</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::DifferenceView</name>
    <message>
        <source>What only one of the runs did</source>
        <translation>Was nur einer der Läufe getan hat</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Cannot be compared</source>
        <translation>Nicht vergleichbar</translation>
    </message>
    <message>
        <source>Not like for like</source>
        <translation>Nur bedingt vergleichbar</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>Unvollständig</translation>
    </message>
    <message>
        <source>The newer run, of %1, against the older, of %2. Things that both did: %3.</source>
        <translation>Der neuere Lauf (%1) gegenüber dem älteren (%2). Gemeinsame Aktionen: %3.</translation>
    </message>
    <message>
        <source>No difference seen</source>
        <translation>Kein Unterschied beobachtet</translation>
    </message>
    <message>
        <source>%L1 new, %L2 gone</source>
        <translation>%L1 neu, %L2 entfallen</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::ExchangeView</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Mayfly</source>
        <translation>Mayfly</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Server, stray</source>
        <translation>Server, sonstige</translation>
    </message>
    <message>
        <source>Lines of the exchange</source>
        <translation>Zeilen des Austauschs</translation>
    </message>
    <message>
        <source>The chosen line</source>
        <translation>Die gewählte Zeile</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::FactSheet</name>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
    <message>
        <source>Find all runs with this</source>
        <translation>Alle Läufe hiermit suchen</translation>
    </message>
    <message>
        <source>Commands for this fact</source>
        <translation>Befehle für diese Angabe</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Find All Runs with This</source>
        <translation>Alle Läufe hiermit suchen</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::FindingList</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::FormDialog</name>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>Nicht erledigt</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::LayerMenu</name>
    <message>
        <source>Prepared Pac&amp;kages</source>
        <translation>&amp;Vorbereitete Pakete</translation>
    </message>
    <message>
        <source>None yet. `mayfly prepare` makes one from an npm or pip package.</source>
        <translation>Noch keine. `mayfly prepare` erstellt eines aus einem npm- oder pip-Paket.</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>%1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::MirrorDialog</name>
    <message>
        <source>Debian mirrors</source>
        <translation>Debian-Spiegelserver</translation>
    </message>
    <message>
        <source>Where packages come from: a URL, or a line as in sources.list. With only the first given, builds leave security updates out.</source>
        <translation>Woher die Pakete kommen: eine URL oder eine Zeile wie in sources.list. Ist nur das erste Feld ausgefüllt, wird ohne Sicherheitsupdates gebaut.</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Security updates</source>
        <translation>Sicherheitsupdates</translation>
    </message>
    <message>
        <source>Debian&apos;s own</source>
        <translation>Debians eigener</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::NetworkView</name>
    <message>
        <source>Contacts and their requests</source>
        <translation>Kontakte und ihre Anfragen</translation>
    </message>
    <message>
        <source>No contacts</source>
        <translation>Keine Kontakte</translation>
    </message>
    <message>
        <source>The tool looked up no name and dialled no other host.</source>
        <translation>Das Tool hat keinen Namen aufgelöst und keinen anderen Host kontaktiert.</translation>
    </message>
    <message>
        <source>Nothing was sent.</source>
        <translation>Es wurde nichts gesendet.</translation>
    </message>
    <message>
        <source>What was sent is not at hand.</source>
        <translation>Die gesendeten Daten liegen nicht vor.</translation>
    </message>
    <message>
        <source>%1 was looked up, and never dialled.</source>
        <translation>%1 wurde aufgelöst, aber nie kontaktiert.</translation>
    </message>
    <message>
        <source>%1 was denied.</source>
        <translation>%1 wurde verweigert.</translation>
    </message>
    <message>
        <source>%1 was simulated: nothing left this machine.</source>
        <translation>%1 wurde simuliert: Nichts hat diesen Rechner verlassen.</translation>
    </message>
    <message>
        <source>%1 was allowed, at %2.</source>
        <translation>%1 wurde erlaubt, unter %2.</translation>
    </message>
    <message>
        <source>%1 was allowed.</source>
        <translation>%1 wurde erlaubt.</translation>
    </message>
    <message>
        <source>A request was refused: %1.</source>
        <translation>Eine Anfrage wurde abgelehnt: %1.</translation>
    </message>
    <message>
        <source>Inside TLS, what the tool sent begins:</source>
        <translation>Was das Tool innerhalb von TLS gesendet hat, beginnt so:</translation>
    </message>
    <message>
        <source>What the tool sent begins:</source>
        <translation>Was das Tool gesendet hat, beginnt so:</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>Past the policy&apos;s limit, %Ln more attempt(s) were denied and only counted.</source>
        <translation>
            <numerusform>Jenseits des Limits der Richtlinie wurde %Ln weiterer Versuch verweigert und nur gezählt.</numerusform>
            <numerusform>Jenseits des Limits der Richtlinie wurden %Ln weitere Versuche verweigert und nur gezählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The secret %1 was lent for the %2 header to %3; the tool had a placeholder in %4.</source>
        <translation>Das Secret %1 wurde für den Header %2 an %3 bereitgestellt; das Tool hatte einen Platzhalter in %4.</translation>
    </message>
    <message>
        <source>What the tool sent</source>
        <translation>Was das Tool gesendet hat</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::NoteList</name>
    <message>
        <source>A tool can</source>
        <translation>Ein Tool kann</translation>
    </message>
    <message>
        <source>A tool cannot</source>
        <translation>Ein Tool kann nicht</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Compared with %1, version %2: %3</source>
        <translation>Verglichen mit %1, Version %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Looser. %1</source>
        <translation>Lockerer. %1</translation>
    </message>
    <message>
        <source>No reason given</source>
        <translation>Kein Grund angegeben</translation>
    </message>
    <message>
        <source>Stricter. %1</source>
        <translation>Strenger. %1</translation>
    </message>
    <message>
        <source>Changed. %1</source>
        <translation>Geändert. %1</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::OutputPane</name>
    <message>
        <source>Text to find in the output</source>
        <translation>In der Ausgabe zu suchender Text</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier line(s) are not shown or searched. The saved output has them all.</source>
        <translation>
            <numerusform>%Ln frühere Zeile wird weder angezeigt noch durchsucht. Die gespeicherte Ausgabe enthält alles.</numerusform>
            <numerusform>%Ln frühere Zeilen werden weder angezeigt noch durchsucht. Die gespeicherte Ausgabe enthält alles.</numerusform>
        </translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>On line %1</source>
        <translation>In Zeile %1</translation>
    </message>
    <message>
        <source>Fi&amp;nd in Output</source>
        <translation>In der Ausgabe su&amp;chen</translation>
    </message>
    <message>
        <source>Find Ne&amp;xt</source>
        <translation>Weitersuc&amp;hen</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rüc&amp;kwärts suchen</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::OutputView</name>
    <message>
        <source>The tool&apos;s output</source>
        <translation>Die Ausgabe des Tools</translation>
    </message>
    <message>
        <source>stderr</source>
        <translation>stderr</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::Phrasebook</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>The tool</source>
        <extracomment>After &quot;by&quot; in a finding</extracomment>
        <translation>dem Tool</translation>
    </message>
    <message>
        <source>%1 and many more</source>
        <translation>%1 und viele weitere</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>(as %1)</source>
        <translation>(als %1)</translation>
    </message>
    <message>
        <source>the name %1</source>
        <translation>Name %1</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::Plot</name>
    <message>
        <source>limit</source>
        <translation>Limit</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::PolicyPicker</name>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>%1 ist nicht verwendbar: %2</translation>
    </message>
    <message>
        <source>%1, draft on trial</source>
        <translation>%1, Entwurf zur Probe</translation>
    </message>
    <message>
        <source>%1 v%2, signed</source>
        <translation>%1 v%2, signiert</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Choose a policy</source>
        <translation>Richtlinie wählen</translation>
    </message>
    <message>
        <source>A trial of a draft, and marked so in the evidence</source>
        <translation>Probelauf eines Entwurfs, in den Nachweisen so gekennzeichnet</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2. The Policies page has a newer edition.</source>
        <translation>%1: %2. Auf der Seite „Richtlinien“ gibt es eine neuere Fassung.</translation>
    </message>
    <message>
        <source>Reading the policies…</source>
        <translation>Richtlinien werden gelesen…</translation>
    </message>
    <message>
        <source>Choose a policy. It sets what the tool may use.</source>
        <translation>Wählen Sie eine Richtlinie. Sie legt fest, was das Tool nutzen darf.</translation>
    </message>
    <message>
        <source>Choose a policy. %1 cannot be used: %2</source>
        <translation>Wählen Sie eine Richtlinie. %1 ist nicht verwendbar: %2</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::ReplayView</name>
    <message>
        <source>Position in the replay</source>
        <translation>Position in der Wiedergabe</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Cannot be replayed</source>
        <translation>Wiedergabe nicht möglich</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Replay of %1</source>
        <translation>Wiedergabe von %1</translation>
    </message>
    <message>
        <source>Output is missing</source>
        <translation>Ausgabe fehlt</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>P&amp;lay</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 finding</source>
        <translation>Befund (%1)</translation>
    </message>
    <message>
        <source>Step Bac&amp;k</source>
        <translation>Sch&amp;ritt zurück</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schr&amp;itt vor</translation>
    </message>
    <message>
        <source>Larger Type</source>
        <translation>Größere Schrift</translation>
    </message>
    <message>
        <source>Verifying the evidence…</source>
        <translation>Nachweise werden verifiziert…</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::RevealedText</name>
    <message>
        <source>Another %1 is not shown here. The exchange has it all.</source>
        <translation>Weitere %1 werden hier nicht angezeigt. Der Austausch enthält alles.</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::RunComposer</name>
    <message>
        <source>Re&amp;cent Tools</source>
        <translation>&amp;Zuletzt verwendete Tools</translation>
    </message>
    <message>
        <source>What the chosen policy allows</source>
        <translation>Was die gewählte Richtlinie erlaubt</translation>
    </message>
    <message>
        <source>Cannot read the policies</source>
        <translation>Richtlinien nicht lesbar</translation>
    </message>
    <message>
        <source>Mayfly runs it once, in a virtual machine made for it alone. Then it destroys the machine, and proves that nothing is left.</source>
        <translation>Mayfly führt es einmal aus, in einer eigens dafür erzeugten virtuellen Maschine. Danach zerstört es die Maschine und weist nach, dass nichts übrig ist.</translation>
    </message>
    <message>
        <source>Choose a File to Run</source>
        <translation>Auszuführende Datei wählen</translation>
    </message>
    <message>
        <source>Choose a Folder to Run</source>
        <translation>Auszuführenden Ordner wählen</translation>
    </message>
    <message>
        <source>No terminal</source>
        <translation>Kein Terminal</translation>
    </message>
    <message>
        <source>Drop a tool here</source>
        <translation>Tool hier ablegen</translation>
    </message>
    <message>
        <source>Ready to run %1</source>
        <translation>%1 ist startbereit</translation>
    </message>
    <message>
        <source>The snippet</source>
        <translation>Das Snippet</translation>
    </message>
    <message>
        <source>A script, program, folder or archive</source>
        <translation>Skript, Programm, Ordner oder Archiv</translation>
    </message>
    <message>
        <source>Choose &amp;File…</source>
        <translation>&amp;Datei wählen…</translation>
    </message>
    <message>
        <source>Choose F&amp;older…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>&amp;Write a Snippet</source>
        <translation>Snipp&amp;et schreiben</translation>
    </message>
    <message>
        <source>Try a Sam&amp;ple</source>
        <translation>&amp;Beispiel testen</translation>
    </message>
    <message>
        <source>S&amp;hell in a Terminal</source>
        <translation>Shell im &amp;Terminal</translation>
    </message>
    <message>
        <source>Open the Po&amp;licy</source>
        <translation>Richtlinie öffnen</translation>
    </message>
    <message>
        <source>I&amp;nputs</source>
        <translation>&amp;Eingaben</translation>
    </message>
    <message>
        <source>Choose a T&amp;ool</source>
        <translation>T&amp;ool wählen</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::RunForm</name>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Give the tool a terminal</source>
        <translation>Dem Tool ein Terminal geben</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Separated by spaces. Double quotes keep words together.</source>
        <translation>Durch Leerzeichen getrennt. Doppelte Anführungszeichen halten Wörter zusammen.</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Type to the tool, as in a terminal window.</source>
        <translation>Eingaben gehen an das Tool, wie in einem Terminalfenster.</translation>
    </message>
    <message>
        <source>This policy allows no terminal. The starter “interactive” does.</source>
        <translation>Diese Richtlinie erlaubt kein Terminal, die mitgelieferte „interactive“ schon.</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::RunOptions</name>
    <message>
        <source>Inputs</source>
        <translation>Eingaben</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Umgebungsvariablen</translation>
    </message>
    <message>
        <source>File to run in a folder or archive</source>
        <translation>Auszuführende Datei in einem Ordner oder Archiv</translation>
    </message>
    <message>
        <source>Password of the archive</source>
        <translation>Passwort des Archivs</translation>
    </message>
    <message>
        <source>Prepared package to import from</source>
        <translation>Vorbereitetes Paket, aus dem importiert wird</translation>
    </message>
    <message>
        <source>NAME=value, one on each line</source>
        <translation>NAME=Wert, eine pro Zeile</translation>
    </message>
    <message>
        <source>Found by itself</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>“infected” is tried</source>
        <translation>Versucht: infected</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Inputs, in /workspace/input</source>
        <translation>Eingaben in /workspace/input</translation>
    </message>
    <message>
        <source>File or command to run</source>
        <translation>Datei oder Befehl</translation>
    </message>
    <message>
        <source>With prepared package</source>
        <translation>Vorbereitetes Paket</translation>
    </message>
    <message>
        <source>Archive password</source>
        <translation>Archivpasswort</translation>
    </message>
    <message>
        <source>Add Inputs</source>
        <translation>Eingaben hinzufügen</translation>
    </message>
    <message>
        <source>Add a Folder as an Input</source>
        <translation>Ordner als Eingabe hinzufügen</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Inputs: %1</source>
        <translation>Eingaben: %1</translation>
    </message>
    <message>
        <source>Variables: %1</source>
        <translation>Variablen: %1</translation>
    </message>
    <message>
        <source>With a prepared package</source>
        <translation>Mit vorbereitetem Paket</translation>
    </message>
    <message>
        <source>Add &amp;Input Files…</source>
        <translation>Eingabedateien hinzufügen…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Add Input Fol&amp;der…</source>
        <translation>Eingabeordner hinzufügen…</translation>
    </message>
    <message>
        <source>Re&amp;move Input</source>
        <translation>Eingabe entfernen</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::RunPage</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) are still live, and will be stopped.</source>
        <translation>
            <numerusform>Ein Lauf ist noch aktiv und wird gestoppt.</numerusform>
            <numerusform>%n Läufe sind noch aktiv und werden gestoppt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Close the tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Stop the run?</source>
        <translation>Lauf stoppen?</translation>
    </message>
    <message>
        <source>Stop and Close</source>
        <translation>Stoppen und schließen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Aus&amp;führen</translation>
    </message>
    <message>
        <source>Ctrl+Return</source>
        <translation>Ctrl+Return</translation>
    </message>
    <message>
        <source>Ctrl+Enter</source>
        <translation>Ctrl+Enter</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Ctrl+.</source>
        <translation>Ctrl+.</translation>
    </message>
    <message>
        <source>Compare with Previous Run</source>
        <translation>Mit vorigem Lauf vergleichen</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Next &amp;Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>Previous Ta&amp;b</source>
        <translation>Voriger Tab</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Closing its tab stops the tool and destroys its sandbox. The evidence is kept.</source>
        <translation>Das Schließen des Tabs stoppt das Tool und zerstört seine Sandbox. Die Nachweise bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::RunSession</name>
    <message>
        <source>Not run</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>The run was lost</source>
        <translation>Der Lauf ging verloren</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::RunView</name>
    <message>
        <source>Views of the run</source>
        <translation>Ansichten des Laufs</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Artifacts are collected once the tool has ended.</source>
        <translation>Artefakte werden eingesammelt, sobald das Tool beendet ist.</translation>
    </message>
    <message>
        <source>Details of the run</source>
        <translation>Details des Laufs</translation>
    </message>
    <message>
        <source>No output yet.</source>
        <translation>Noch keine Ausgabe.</translation>
    </message>
    <message>
        <source>%1:%2 left</source>
        <translation>noch %1:%2</translation>
    </message>
    <message>
        <source>Shift+Esc leaves the terminal  ·  %1</source>
        <translation>Umschalt+Esc verlässt das Terminal  ·  %1</translation>
    </message>
    <message>
        <source>Artifacts (%1)</source>
        <translation>Artefakte (%1)</translation>
    </message>
    <message>
        <source>Nothing was collected.</source>
        <translation>Es wurde nichts eingesammelt.</translation>
    </message>
    <message>
        <source>No output was received.</source>
        <translation>Es wurde keine Ausgabe empfangen.</translation>
    </message>
    <message>
        <source>The tool was not started.</source>
        <translation>Das Tool wurde nicht gestartet.</translation>
    </message>
    <message>
        <source>Run A&amp;gain</source>
        <translation>E&amp;rneut ausführen</translation>
    </message>
    <message>
        <source>Open &amp;Evidence</source>
        <translation>&amp;Nachweise öffnen</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Repla&amp;y</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>Show in &amp;Monitor</source>
        <translation>Im &amp;Monitor zeigen</translation>
    </message>
    <message>
        <source>Copy Run &amp;ID</source>
        <translation>Lauf-&amp;ID kopieren</translation>
    </message>
    <message>
        <source>Save O&amp;utput…</source>
        <translation>Aus&amp;gabe speichern…</translation>
    </message>
    <message>
        <source>Save std&amp;err…</source>
        <translation>stderr s&amp;peichern…</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::ScenarioGuide</name>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>What to watch</source>
        <translation>Worauf Sie achten sollten</translation>
    </message>
    <message>
        <source>What watches it</source>
        <translation>Was es beobachtet</translation>
    </message>
    <message>
        <source>Not as described</source>
        <translation>Nicht wie beschrieben</translation>
    </message>
    <message>
        <source>What stopped it</source>
        <translation>Was es gestoppt hat</translation>
    </message>
    <message>
        <source>What caught it</source>
        <translation>Was es ertappt hat</translation>
    </message>
    <message>
        <source>What watched it</source>
        <translation>Was es beobachtet hat</translation>
    </message>
    <message>
        <source>The fault could not be caused: %1</source>
        <translation>Der Fehler ließ sich nicht auslösen: %1</translation>
    </message>
    <message>
        <source>This run ended in another way. The line below says how.</source>
        <translation>Dieser Lauf endete anders. Die Zeile unten sagt, wie.</translation>
    </message>
    <message>
        <source>What should stop it</source>
        <translation>Was es stoppen sollte</translation>
    </message>
    <message>
        <source>Let Go of the Drive</source>
        <translation>Laufwerk loslassen</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::ScenariosPage</name>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Any finished run can be replayed step by step from its evidence: choose Replay in the Run menu, or on the Evidence page.

For a projector, choose Larger Type in the View menu.</source>
        <translation>Jeder beendete Lauf lässt sich aus seinen Nachweisen Schritt für Schritt wiedergeben: Wählen Sie „Wiedergabe“ im Menü „Ausführen“ oder auf der Seite „Nachweise“.

Für einen Beamer wählen Sie „Größere Schrift“ im Menü „Ansicht“.</translation>
    </message>
    <message>
        <source>Demonstrations</source>
        <translation>Vorführungen</translation>
    </message>
    <message>
        <source>Harmless demonstrations, on real VMs with real faults. They run in a scratch home, so they never quarantine your work or add to its evidence.</source>
        <translation>Harmlose Vorführungen auf echten VMs mit echten Fehlern. Sie laufen in einem Wegwerfbereich, lösen also bei Ihrer Arbeit keine Quarantäne aus und ergänzen deren Nachweise nicht.</translation>
    </message>
    <message>
        <source>Demonstrate</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Demonstrate: %1</source>
        <translation>Vorführen: %1</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Beobachten Sie</translation>
    </message>
    <message>
        <source>Watched by</source>
        <translation>Wer beobachtet</translation>
    </message>
    <message>
        <source>Stopped by</source>
        <translation>Was es stoppt</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::SetupPage</name>
    <message>
        <source>Set-up is at work</source>
        <translation>Die Einrichtung läuft</translation>
    </message>
    <message>
        <source>Steps of the set-up</source>
        <translation>Schritte der Einrichtung</translation>
    </message>
    <message>
        <source>Welcome to Mayfly</source>
        <translation>Willkommen bei Mayfly</translation>
    </message>
    <message>
        <source>Setting up makes your signing keys, builds the guest image from Debian packages and signs the starter policies. It needs the network and a few minutes, but no administrator rights.</source>
        <translation>Die Einrichtung erzeugt Ihre Signaturschlüssel, baut das Gast-Image aus Debian-Paketen und signiert die mitgelieferten Richtlinien. Sie braucht das Netzwerk und einige Minuten, aber keine Administratorrechte.</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Rechner</translation>
    </message>
    <message>
        <source>Choose an Exported Image</source>
        <translation>Exportiertes Image wählen</translation>
    </message>
    <message>
        <source>Set-up is at work, and will be cancelled.</source>
        <translation>Die Einrichtung läuft und wird abgebrochen.</translation>
    </message>
    <message>
        <source>Checking this computer…</source>
        <translation>Dieser Rechner wird geprüft…</translation>
    </message>
    <message>
        <source>This computer is not ready</source>
        <translation>Dieser Rechner ist nicht bereit</translation>
    </message>
    <message>
        <source>Whose image is this?</source>
        <translation>Von wem stammt dieses Image?</translation>
    </message>
    <message>
        <source>Ask the colleague who exported it for their key&apos;s fingerprint, by another way than the file came. You will trust that key&apos;s images and policies.</source>
        <translation>Erfragen Sie den Fingerabdruck des Schlüssels bei der Person, die es exportiert hat, und zwar auf einem anderen Weg als dem der Datei. Sie vertrauen dann den Images und Richtlinien dieses Schlüssels.</translation>
    </message>
    <message>
        <source>Set Up</source>
        <translation>Einrichten</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Give the fingerprint.</source>
        <translation>Geben Sie den Fingerabdruck an.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Setting up again keeps the steps that were finished.</source>
        <translation>Eine erneute Einrichtung behält die abgeschlossenen Schritte bei.</translation>
    </message>
    <message>
        <source>Set-up failed</source>
        <translation>Einrichtung fehlgeschlagen</translation>
    </message>
    <message>
        <source>Set &amp;Up Mayfly</source>
        <translation>Mayfly &amp;einrichten</translation>
    </message>
    <message>
        <source>Use an &amp;Exported Image…</source>
        <translation>Exportiertes &amp;Image nutzen…</translation>
    </message>
    <message>
        <source>Ca&amp;ncel Set-Up</source>
        <translation>&amp;Abbrechen</translation>
    </message>
    <message>
        <source>Check &amp;Again</source>
        <translation>Erneut &amp;prüfen</translation>
    </message>
    <message>
        <source>Try and Use</source>
        <translation>Testen und verwenden</translation>
    </message>
    <message>
        <source>Choose a Mi&amp;rror…</source>
        <translation>&amp;Spiegelserver wählen…</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::SnippetEditor</name>
    <message>
        <source>Language of the snippet</source>
        <translation>Sprache des Snippets</translation>
    </message>
    <message>
        <source>Snippet</source>
        <translation>Snippet</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>JavaScript</source>
        <translation>JavaScript</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>Type or paste code. Ctrl+Return runs it.</source>
        <translation>Code eingeben oder einfügen. Strg+Eingabe führt ihn aus.</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::StageStrip</name>
    <message>
        <source>Admit</source>
        <translation>Zulassen</translation>
    </message>
    <message>
        <source>Provision</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Collect</source>
        <translation>Einsammeln</translation>
    </message>
    <message>
        <source>Destroy</source>
        <translation>Zerstören</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Verifizieren</translation>
    </message>
    <message>
        <source>Stages of the run</source>
        <translation>Phasen des Laufs</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>queued, %1</source>
        <translation>wartet, %1</translation>
    </message>
    <message>
        <source>skipped</source>
        <translation>übersprungen</translation>
    </message>
    <message>
        <source>%1: now</source>
        <translation>%1: jetzt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::StateDiagram</name>
    <message>
        <source>First cause</source>
        <translation>Erste Ursache</translation>
    </message>
    <message>
        <source>States of the run</source>
        <translation>Zustände des Laufs</translation>
    </message>
    <message>
        <source>Once its cleanup is proven, a run that was cut short ends with the first cause as its status.</source>
        <translation>Sobald seine Bereinigung nachgewiesen ist, erhält ein vorzeitig beendeter Lauf die erste Ursache als Status.</translation>
    </message>
    <message>
        <source>Any live state can be cancelled or interrupted</source>
        <translation>Jeder aktive Zustand kann abgebrochen oder unterbrochen werden</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::TerminalView</name>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Keys go to the tool. Shift+Esc leaves the terminal.</source>
        <translation>Tasten gehen an das Tool. Umschalt+Esc verlässt das Terminal.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Einf&amp;ügen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Alles a&amp;uswählen</translation>
    </message>
    <message>
        <source>&amp;Leave the terminal</source>
        <translation>Terminal verlassen</translation>
    </message>
    <message>
        <source>[Output was skipped. The evidence has it all.]</source>
        <translation>[Ausgabe wurde übersprungen. Die Nachweise enthalten alles.]</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::TraceModel</name>
    <message>
        <source>Processes, and what each did</source>
        <translation>Prozesse und ihre Aktionen</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1  %2 (%3)</source>
        <translation>%1  %2 (%3)</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>A copy of %1</source>
        <translation>Eine Kopie von %1</translation>
    </message>
    <message>
        <source>Ended with %1</source>
        <translation>Ende: %1</translation>
    </message>
    <message>
        <source>moved from %1</source>
        <translation>verschoben von %1</translation>
    </message>
    <message>
        <source>link to %1</source>
        <translation>Link auf %1</translation>
    </message>
    <message>
        <source>symbolic link to %1</source>
        <translation>symbolischer Link auf %1</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::TracePane</name>
    <message>
        <source>Filter the events</source>
        <translation>Ereignisse filtern</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Art des Ereignisses</translation>
    </message>
    <message>
        <source>Show the interpreter&apos;s start-up</source>
        <translation>Start des Interpreters anzeigen</translation>
    </message>
    <message>
        <source>Processes and their events</source>
        <translation>Prozesse und ihre Ereignisse</translation>
    </message>
    <message>
        <source>Filter by path, command or host</source>
        <translation>Nach Pfad, Befehl oder Host filtern</translation>
    </message>
    <message>
        <source>All events</source>
        <translation>Alle Ereignisse</translation>
    </message>
    <message>
        <source>The loader and the interpreter reading their own files</source>
        <translation>Loader und Interpreter beim Lesen ihrer eigenen Dateien</translation>
    </message>
    <message>
        <source>Show All Events</source>
        <translation>Alle Ereignisse zeigen</translation>
    </message>
    <message>
        <source>Events of the chosen finding</source>
        <translation>Ereignisse des gewählten Befunds</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Start-up (%L1)</source>
        <translation>Start (%L1)</translation>
    </message>
    <message>
        <source>%L1 of %L2 events</source>
        <translation>Ereignisse: %L1 von %L2</translation>
    </message>
    <message>
        <source>No events</source>
        <translation>Keine Ereignisse</translation>
    </message>
    <message>
        <source>This finding does not come from the trace.</source>
        <translation>Dieser Befund stammt nicht aus dem Trace.</translation>
    </message>
    <message>
        <source>No event matches</source>
        <translation>Kein Ereignis passt</translation>
    </message>
    <message>
        <source>Esc clears the filter. Start-up is searched only while it is shown.</source>
        <translation>Esc leert den Filter. Der Start wird nur durchsucht, solange er angezeigt wird.</translation>
    </message>
    <message>
        <source>Show What Was Sent</source>
        <translation>Gesendetes zeigen</translation>
    </message>
    <message>
        <source>Show in Network</source>
        <translation>Unter „Netzwerk“ zeigen</translation>
    </message>
</context>
<context>
    <name>mayfly::ui::UsageCharts</name>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Datenträger</translation>
    </message>
    <message>
        <source>Processes</source>
        <translation>Prozesse</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Usage against the limits</source>
        <translation>Verbrauch im Verhältnis zu den Limits</translation>
    </message>
    <message>
        <source>%1 at %2.</source>
        <translation>%1 bei %2.</translation>
    </message>
    <message>
        <source>no samples</source>
        <translation>keine Messwerte</translation>
    </message>
    <message>
        <source>start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::AuditBar</name>
    <message>
        <source>Progress of verification</source>
        <translation>Fortschritt der Verifikation</translation>
    </message>
    <message>
        <source>What is wrong, and where</source>
        <translation>Was nicht stimmt, und wo</translation>
    </message>
    <message>
        <source>Verify All</source>
        <translation>Alles verifizieren</translation>
    </message>
    <message>
        <source>Choose an Earlier Checkpoint</source>
        <translation>Früheren Checkpoint wählen</translation>
    </message>
    <message>
        <source>Export Checkpoint</source>
        <translation>Checkpoint exportieren</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>Log wird gelesen…</translation>
    </message>
    <message>
        <source>Verifying log entry %L1 of %L2</source>
        <translation>Log-Eintrag %L1 von %L2 wird verifiziert</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>Nicht verifiziert</translation>
    </message>
    <message>
        <source>Log entries: %L1. Finished runs: %L2.</source>
        <translation>Log-Einträge: %L1. Beendete Läufe: %L2.</translation>
    </message>
    <message>
        <source>All evidence verifies</source>
        <translation>Alle Nachweise sind verifiziert</translation>
    </message>
    <message>
        <source>%1 The log still begins with all that the checkpoint covered.</source>
        <translation>%1 Das Log beginnt weiterhin mit allem, was der Checkpoint abdeckte.</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Nothing was wrong so far. %1</source>
        <translation>Bis dahin war alles in Ordnung. %1</translation>
    </message>
    <message>
        <source>Problems: %L1.</source>
        <translation>Probleme: %L1.</translation>
    </message>
    <message>
        <source>The first %L1 problems are listed.</source>
        <translation>Die ersten %L1 Probleme sind aufgeführt.</translation>
    </message>
    <message>
        <source>It was cancelled before the end.</source>
        <translation>Die Prüfung wurde vorzeitig abgebrochen.</translation>
    </message>
    <message>
        <source>The evidence does not verify</source>
        <translation>Die Nachweise sind nicht verifizierbar</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Nicht exportiert</translation>
    </message>
    <message>
        <source>Checkpoint exported</source>
        <translation>Checkpoint exportiert</translation>
    </message>
    <message>
        <source>Keep %1 away from this machine. Verifying against it shows any rollback.</source>
        <translation>Bewahren Sie %1 außerhalb dieses Rechners auf. Eine Verifikation dagegen deckt jedes Zurückrollen auf.</translation>
    </message>
    <message>
        <source>&amp;Verify All Evidence</source>
        <translation>Alle Nachweise &amp;verifizieren</translation>
    </message>
    <message>
        <source>Export Chec&amp;kpoint…</source>
        <translation>&amp;Checkpoint exportieren…</translation>
    </message>
    <message>
        <source>Verify Against a Checkpoint…</source>
        <translation>Gegen Checkpoint verifizieren…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::BundleDesk</name>
    <message>
        <source>Bundles (*%1);;All files (*)</source>
        <translation>Bündel (*%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1-runs</source>
        <translation>%1-Laeufe</translation>
    </message>
    <message>
        <source>Export a bundle</source>
        <translation>Bündel exportieren</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln run(s)</source>
        <translation>
            <numerusform>Diesen Lauf exportieren</numerusform>
            <numerusform>%Ln Läufe exportieren</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 can be verified by anyone who has this home&apos;s public keys, and has nothing of other runs. Even with digests only, it has the policy, the receipts, notes, account names and the names of the tool and its files.</source>
        <translation>%1 kann jeder verifizieren, der die öffentlichen Schlüssel dieses Arbeitsbereichs hat, und enthält nichts aus anderen Läufen. Auch mit „Nur Hashes“ enthält es die Richtlinie, die Belege, Notizen, Kontonamen sowie die Namen des Tools und seiner Dateien.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Digests only: leave out output, artifacts, arguments and any kept tool and inputs</source>
        <translation>Nur Hashes: ohne Ausgabe, Artefakte, Argumente, Tool und Eingaben</translation>
    </message>
    <message>
        <source>Bundle exported</source>
        <translation>Bündel exportiert</translation>
    </message>
    <message>
        <source>%1 has %2. Its recipient also needs the file from Export Public Keys, by another way.</source>
        <translation>%1 umfasst %2. Der Empfänger braucht auf anderem Weg auch die Datei aus „Öffentliche Schlüssel exportieren“.</translation>
    </message>
    <message>
        <source>Export this home&apos;s public keys</source>
        <translation>Öffentliche Schlüssel dieses Arbeitsbereichs exportieren</translation>
    </message>
    <message>
        <source>Not exported</source>
        <translation>Nicht exportiert</translation>
    </message>
    <message>
        <source>Not all public keys exported</source>
        <translation>Nicht alle öffentlichen Schlüssel exportiert</translation>
    </message>
    <message>
        <source>Public keys exported</source>
        <translation>Öffentliche Schlüssel exportiert</translation>
    </message>
    <message>
        <source>They verify this home&apos;s bundles, and are no secret.</source>
        <translation>Sie verifizieren die Bündel dieses Arbeitsbereichs und sind nicht geheim.</translation>
    </message>
    <message>
        <source>Open a bundle</source>
        <translation>Bündel öffnen</translation>
    </message>
    <message>
        <source>Choose the keys of the home that exported it</source>
        <translation>Schlüssel des exportierenden Arbeitsbereichs wählen</translation>
    </message>
    <message>
        <source>JWK Sets (*.json *.jwks);;All files (*)</source>
        <translation>JWK-Sets (*.json *.jwks);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Checking the bundle</source>
        <translation>Bündel wird geprüft</translation>
    </message>
    <message>
        <source>Cannot check the bundle</source>
        <translation>Bündel nicht prüfbar</translation>
    </message>
    <message>
        <source>this home&apos;s keys</source>
        <translation>die Schlüssel dieses Arbeitsbereichs</translation>
    </message>
    <message>
        <source>Bundle verified</source>
        <translation>Bündel verifiziert</translation>
    </message>
    <message>
        <source>%1 verifies against %2. %3 exported it on %4.</source>
        <translation>%1 ist gegen %2 verifiziert. %3 hat es am %4 exportiert.</translation>
    </message>
    <message>
        <source>It has digests in place of output, files and arguments.</source>
        <translation>Es enthält Hashes statt Ausgabe, Dateien und Argumenten.</translation>
    </message>
    <message>
        <source>Bundle not verified</source>
        <translation>Bündel nicht verifiziert</translation>
    </message>
    <message>
        <source>%1 is not signed by a key in %2, so anyone could have written it.</source>
        <translation>%1 ist mit keinem Schlüssel aus %2 signiert, könnte also von jedem stammen.</translation>
    </message>
    <message>
        <source>%1 has an unknown signer, so anyone could have written it. Choose the keys of the home that exported it.</source>
        <translation>%1 ist mit einem unbekannten Schlüssel signiert, könnte also von jedem stammen. Wählen Sie die Schlüssel des Arbeitsbereichs, der es exportiert hat.</translation>
    </message>
    <message>
        <source>Bundle does not verify</source>
        <translation>Verifikation des Bündels gescheitert</translation>
    </message>
    <message>
        <source>%1: %2. What is readable is shown, unverified.</source>
        <translation>%1: %2. Was lesbar ist, wird unverifiziert angezeigt.</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::ChainTab</name>
    <message>
        <source>Choose a link to see its bytes.</source>
        <translation>Wählen Sie ein Glied, um seine Bytes zu sehen.</translation>
    </message>
    <message>
        <source>Decoded payload</source>
        <translation>Dekodierte Nutzdaten</translation>
    </message>
    <message>
        <source>Raw bytes</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>%1, leaf hash %2</source>
        <translation>%1, Blatt-Hash %2</translation>
    </message>
    <message>
        <source>%1, SHA-256 %2</source>
        <translation>%1, SHA-256 %2</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Nicht verifiziert</translation>
    </message>
    <message>
        <source>Copy Digest</source>
        <translation>Hash kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Raw bytes of the chosen link</source>
        <translation>Rohdaten des gewählten Glieds</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::ChainTree</name>
    <message>
        <source>The chain of evidence</source>
        <translation>Die Nachweiskette</translation>
    </message>
    <message>
        <source>Log entries (%L1)</source>
        <translation>Log-Einträge (%L1)</translation>
    </message>
    <message>
        <source>Artifacts (%L1)</source>
        <translation>Artefakte (%L1)</translation>
    </message>
    <message>
        <source>Dropped files (%L1)</source>
        <translation>Abgelegte Dateien (%L1)</translation>
    </message>
    <message>
        <source>Kept files (%L1)</source>
        <translation>Aufbewahrte Dateien (%L1)</translation>
    </message>
    <message>
        <source>Broken: %L1 of them</source>
        <translation>Beschädigt: %L1 davon</translation>
    </message>
    <message>
        <source>%L1 more</source>
        <translation>%L1 weitere</translation>
    </message>
    <message>
        <source>Checked, but not listed</source>
        <translation>Geprüft, aber nicht aufgeführt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Names the key %1</source>
        <translation>Nennt den Schlüssel %1</translation>
    </message>
    <message>
        <source>Payload</source>
        <translation>Nutzdaten</translation>
    </message>
    <message>
        <source>Decoded from base64url</source>
        <translation>Aus base64url dekodiert</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signatur</translation>
    </message>
    <message>
        <source>Ed25519, over the header and the payload</source>
        <translation>Ed25519, über Header und Nutzdaten</translation>
    </message>
    <message>
        <source>Verified: %1</source>
        <translation>Verifiziert: %1</translation>
    </message>
    <message>
        <source>Expired: only its digest is kept</source>
        <translation>Abgelaufen: Nur der Hash wird aufbewahrt</translation>
    </message>
    <message>
        <source>Withheld: the bundle has only its digest</source>
        <translation>Zurückgehalten: Das Bündel enthält nur den Hash</translation>
    </message>
    <message>
        <source>Unproven: the record that names it is broken</source>
        <translation>Unbelegt: Das Protokoll, das es nennt, ist beschädigt</translation>
    </message>
    <message>
        <source>Broken: %1</source>
        <translation>Beschädigt: %1</translation>
    </message>
    <message>
        <source>signed by a trusted author</source>
        <translation>von einem vertrauenswürdigen Autor signiert</translation>
    </message>
    <message>
        <source>as the manifest names it</source>
        <translation>wie im Manifest genannt</translation>
    </message>
    <message>
        <source>as the execution receipt names it</source>
        <translation>wie im Ausführungsbeleg genannt</translation>
    </message>
    <message>
        <source>as the behaviour record names it</source>
        <translation>wie im Verhaltensprotokoll genannt</translation>
    </message>
    <message>
        <source>signed by the verifier, for this run</source>
        <translation>vom Verifier für diesen Lauf signiert</translation>
    </message>
    <message>
        <source>proven to be under the checkpoint</source>
        <translation>nachweislich vom Checkpoint abgedeckt</translation>
    </message>
    <message>
        <source>signed by the log&apos;s key</source>
        <translation>mit dem Log-Schlüssel signiert</translation>
    </message>
    <message>
        <source>signed by the engine, for this run</source>
        <translation>von der Engine für diesen Lauf signiert</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::CleanupTab</name>
    <message>
        <source>Cleanup and isolation</source>
        <translation>Bereinigung und Isolation</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::ComparisonView</name>
    <message>
        <source>The two runs, fact by fact</source>
        <translation>Die beiden Läufe, Angabe für Angabe</translation>
    </message>
    <message>
        <source>Show only differences</source>
        <translation>Nur Unterschiede anzeigen</translation>
    </message>
    <message>
        <source>Only differences</source>
        <translation>Nur Unterschiede</translation>
    </message>
    <message>
        <source>Two runs side by side</source>
        <translation>Zwei Läufe nebeneinander</translation>
    </message>
    <message>
        <source>Behaviour</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Angaben</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::DossierHeading</name>
    <message>
        <source>%1, run at %2</source>
        <translation>%1, am %2</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Nicht verifiziert</translation>
    </message>
    <message>
        <source>Do not rely on this record</source>
        <translation>Verlassen Sie sich nicht auf dieses Protokoll</translation>
    </message>
    <message numerus="yes">
        <source>%1. The chain shows %Ln more.</source>
        <translation>
            <numerusform>%1. Die Kette zeigt ein weiteres Problem.</numerusform>
            <numerusform>%1. Die Kette zeigt %Ln weitere Probleme.</numerusform>
        </translation>
    </message>
    <message>
        <source>Live, not yet verified</source>
        <translation>Aktiv, noch nicht verifiziert</translation>
    </message>
    <message>
        <source>Record verified</source>
        <translation>Verifiziert</translation>
    </message>
    <message>
        <source>%L1 links were checked at %2</source>
        <translation>%L1 Glieder wurden am %2 geprüft</translation>
    </message>
    <message>
        <source>It ran under a draft policy that was signed only for a trial.</source>
        <translation>Er lief unter einem Richtlinienentwurf, der nur zur Probe signiert war.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Since revoked</source>
        <translation>Inzwischen widerrufen</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::DossierView</name>
    <message>
        <source>Sides of the run</source>
        <translation>Ansichten des Laufs</translation>
    </message>
    <message>
        <source>Verify Again</source>
        <translation>Erneut verifizieren</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Ablauf</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Nutzung</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>MCP Exchange</source>
        <translation>MCP</translation>
    </message>
    <message>
        <source>Artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Tool</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>Richtlinie</translation>
    </message>
    <message>
        <source>Cleanup</source>
        <translation>Bereinigung</translation>
    </message>
    <message>
        <source>Chain</source>
        <translation>Kette</translation>
    </message>
    <message>
        <source>Select a run to verify and read it, or two to compare them.</source>
        <translation>Wählen Sie einen Lauf, um ihn zu verifizieren und zu lesen, oder zwei, um sie zu vergleichen.</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>Wird verifiziert…</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Add a Note</source>
        <translation>Notiz hinzufügen</translation>
    </message>
    <message>
        <source>It becomes an entry of the log, made by %1. It can never be changed or removed, and goes into every bundle of this run.</source>
        <translation>Sie wird zu einem Log-Eintrag von %1, lässt sich nie ändern oder entfernen und kommt in jedes Bündel dieses Laufs.</translation>
    </message>
    <message>
        <source>Add to the Log</source>
        <translation>Ins Log aufnehmen</translation>
    </message>
    <message>
        <source>The note</source>
        <translation>Die Notiz</translation>
    </message>
    <message>
        <source>Add &amp;Note…</source>
        <translation>&amp;Notiz…</translation>
    </message>
    <message>
        <source>Re&amp;play</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>Verify This Run Again</source>
        <translation>Diesen Lauf erneut verifizieren</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::EvidencePage</name>
    <message>
        <source>Report on the Selected Runs…</source>
        <translation>Bericht über die gewählten Läufe…</translation>
    </message>
    <message>
        <source>Report on All Listed Runs…</source>
        <translation>Bericht über alle aufgeführten Läufe…</translation>
    </message>
    <message>
        <source>Copy Run Ids</source>
        <translation>Lauf-IDs kopieren</translation>
    </message>
    <message>
        <source>Put on &amp;Hold…</source>
        <translation>Löschs&amp;perre setzen…</translation>
    </message>
    <message>
        <source>Take off Hold…</source>
        <translation>Löschsperre aufheben…</translation>
    </message>
    <message>
        <source>Re&amp;tention…</source>
        <translation>A&amp;ufbewahrung…</translation>
    </message>
    <message>
        <source>Open &amp;Bundle…</source>
        <translation>&amp;Bündel öffnen…</translation>
    </message>
    <message>
        <source>Export Bundle…</source>
        <translation>Bündel exportieren…</translation>
    </message>
    <message>
        <source>Export Public Keys…</source>
        <translation>Öffentliche Schlüssel exportieren…</translation>
    </message>
    <message>
        <source>Choose Keys…</source>
        <translation>Schlüssel wählen…</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Clear Filter</source>
        <translation>&amp;Filter leeren</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Select None</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Close Bundle</source>
        <translation>Bündel schließen</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Related</source>
        <translation>Verwandt</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Runs and details</source>
        <translation>Läufe und Details</translation>
    </message>
    <message>
        <source>A run is unverified</source>
        <translation>Ein Lauf ist nicht verifiziert</translation>
    </message>
    <message>
        <source>Cannot read the selection</source>
        <translation>Auswahl nicht lesbar</translation>
    </message>
    <message>
        <source>Cannot use the saved filters</source>
        <translation>Gespeicherte Filter nicht verwendbar</translation>
    </message>
    <message>
        <source>The evidence is damaged</source>
        <translation>Die Nachweise sind beschädigt</translation>
    </message>
    <message>
        <source>These are the finished runs that can be read from the log itself.</source>
        <translation>Dies sind die beendeten Läufe, die sich aus dem Log selbst lesen lassen.</translation>
    </message>
    <message>
        <source>The evidence cannot be read</source>
        <translation>Nachweise nicht lesbar</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs</source>
        <translation>Läufe: %L1 von %L2</translation>
    </message>
    <message>
        <source>%L1 selected</source>
        <translation>%L1 ausgewählt</translation>
    </message>
    <message>
        <source>Checking that the index hides nothing…</source>
        <translation>Es wird geprüft, dass der Index nichts verbirgt…</translation>
    </message>
    <message>
        <source>Index checked against the log</source>
        <translation>Index gegen das Log geprüft</translation>
    </message>
    <message>
        <source>No such run</source>
        <translation>Lauf nicht gefunden</translation>
    </message>
    <message>
        <source>The evidence has no run %1.</source>
        <translation>Die Nachweise enthalten keinen Lauf %1.</translation>
    </message>
    <message>
        <source>E&amp;xport</source>
        <translation>E&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Holds and Retention</source>
        <translation>Löschs&amp;perren und Aufbewahrung</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::FilesTab</name>
    <message>
        <source>Artifacts</source>
        <translation>Artefakte</translation>
    </message>
    <message>
        <source>The tool and its inputs</source>
        <translation>Das Tool und seine Eingaben</translation>
    </message>
    <message>
        <source>Save Kept File…</source>
        <translation>Aufbewahrte Datei speichern…</translation>
    </message>
    <message>
        <source>Save All Kept Files…</source>
        <translation>Alle aufbewahrten Dateien speichern…</translation>
    </message>
    <message>
        <source>There is no manifest, so nothing is known of the tool but its name.</source>
        <translation>Es gibt kein Manifest, daher ist vom Tool nur der Name bekannt.</translation>
    </message>
    <message>
        <source>The policy keeps only the digests of the tool and its inputs.</source>
        <translation>Die Richtlinie bewahrt nur die Hashes des Tools und seiner Eingaben auf.</translation>
    </message>
    <message>
        <source>%L1 of %L2 are kept. The rest are links, or did not fit the limit.</source>
        <translation>Aufbewahrt: %L1 von %L2. Der Rest sind Links oder passte nicht ins Limit.</translation>
    </message>
    <message>
        <source>The first %L1 digests are listed. The chain has them all.</source>
        <translation>Die ersten %L1 Hashes sind aufgeführt. Die Kette enthält alle.</translation>
    </message>
    <message>
        <source>Digests of the files</source>
        <translation>Hashes der Dateien</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Find runs by any word, a digest, or fields such as status:failed tool:*.py after:7d</source>
        <translation>Läufe nach Wort, Hash oder Feldern suchen, etwa status:failed tool:*.py after:7d</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>“%1”: %2. %3</source>
        <translation>„%1“: %2. %3</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::HistogramView</name>
    <message>
        <source>Runs over time</source>
        <translation>Läufe im Zeitverlauf</translation>
    </message>
    <message>
        <source>Click a bar, or drag across several, to see only those runs.</source>
        <translation>Klicken Sie auf einen Balken oder ziehen Sie über mehrere, um nur diese Läufe zu sehen.</translation>
    </message>
    <message>
        <source>Each bar is %1</source>
        <translation>Je Balken %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s) in %1 from %2</source>
        <translation>
            <numerusform>%Ln Lauf ab %2 (%1)</numerusform>
            <numerusform>%Ln Läufe ab %2 (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>Refused or not proven</source>
        <translation>Abgelehnt oder ohne Nachweis</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::OutputTab</name>
    <message>
        <source>Which output to show</source>
        <translation>Anzuzeigende Ausgabe</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>As it appeared</source>
        <translation>Wie sie erschien</translation>
    </message>
    <message>
        <source>Output is recorded when the run ends.</source>
        <translation>Die Ausgabe wird festgehalten, wenn der Lauf endet.</translation>
    </message>
    <message>
        <source>There is no record of any output.</source>
        <translation>Es ist keine Ausgabe protokolliert.</translation>
    </message>
    <message>
        <source>The tool printed nothing.</source>
        <translation>Das Tool hat nichts ausgegeben.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Unverified</source>
        <translation>Nicht verifiziert</translation>
    </message>
    <message>
        <source>Cannot be shown</source>
        <translation>Nicht darstellbar</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>The chosen stream</source>
        <translation>Der gewählte Datenstrom</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::Pivots</name>
    <message>
        <source>Related Runs</source>
        <translation>Verwandte Läufe</translation>
    </message>
    <message>
        <source>All Runs with the Artifact</source>
        <translation>Alle Läufe mit dem Artefakt</translation>
    </message>
    <message>
        <source>All Runs of This Tool</source>
        <translation>Alle Läufe dieses Tools</translation>
    </message>
    <message>
        <source>All Tools of This Name</source>
        <translation>Alle Tools dieses Namens</translation>
    </message>
    <message>
        <source>All Runs of This Task</source>
        <translation>Alle Läufe dieser Aufgabe</translation>
    </message>
    <message>
        <source>All Runs of This Tenant</source>
        <translation>Alle Läufe dieses Mandanten</translation>
    </message>
    <message>
        <source>All Runs under This Policy</source>
        <translation>Alle Läufe unter dieser Richtlinie</translation>
    </message>
    <message>
        <source>All Runs under This Signer</source>
        <translation>Alle Läufe unter diesem Signaturschlüssel</translation>
    </message>
    <message>
        <source>All Runs on This Image</source>
        <translation>Alle Läufe auf diesem Image</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::PolicyTab</name>
    <message>
        <source>No policy</source>
        <translation>Keine Richtlinie</translation>
    </message>
    <message>
        <source>It cannot be read. The chain says why.</source>
        <translation>Sie ist nicht lesbar. Die Kette sagt, warum.</translation>
    </message>
    <message>
        <source>The run was not authorized under one.</source>
        <translation>Der Lauf wurde unter keiner autorisiert.</translation>
    </message>
    <message>
        <source>What the tool could and could not do</source>
        <translation>Was das Tool konnte und was nicht</translation>
    </message>
    <message>
        <source>The policy as it was</source>
        <translation>Die damalige Richtlinie</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::ReportDialog</name>
    <message numerus="yes">
        <source>Report on %Ln Run(s)</source>
        <translation>
            <numerusform>Bericht über einen Lauf</numerusform>
            <numerusform>Bericht über %Ln Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Each run is verified as it is written, and marked if it fails. A report is for reading: to prove what it says, export a bundle.</source>
        <translation>Jeder Lauf wird beim Schreiben verifiziert und markiert, falls das scheitert. Ein Bericht dient zum Lesen und ist auf Englisch: Um seinen Inhalt zu beweisen, exportieren Sie ein Bündel.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>A &amp;web page, to print or attach to a ticket</source>
        <translation>Eine &amp;Webseite, zum Drucken oder für ein Ticket</translation>
    </message>
    <message>
        <source>&amp;CSV, for a spreadsheet</source>
        <translation>&amp;CSV, für eine Tabellenkalkulation</translation>
    </message>
    <message>
        <source>&amp;JSON Lines with each whole result, for a SIEM</source>
        <translation>&amp;JSON Lines mit jedem vollständigen Ergebnis, für ein SIEM</translation>
    </message>
    <message>
        <source>JSON Lines with an &amp;AIDEFEND record for each run</source>
        <translation>JSON Lines mit einem &amp;AIDEFEND-Datensatz je Lauf</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>%L1 of %L2 written</source>
        <translation>%L1 von %L2 geschrieben</translation>
    </message>
    <message>
        <source>It is in %1</source>
        <translation>Er liegt in %1</translation>
    </message>
    <message>
        <source>Report saved from damaged evidence, so runs may be missing</source>
        <translation>Bericht aus beschädigten Nachweisen gespeichert; Läufe können fehlen</translation>
    </message>
    <message>
        <source>Report saved</source>
        <translation>Bericht gespeichert</translation>
    </message>
    <message>
        <source>Report saved, with %L1 of %L2 runs marked as unverified</source>
        <translation>Bericht gespeichert; als nicht verifiziert markierte Läufe: %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::ResourcesTab</name>
    <message>
        <source>The run is still live. The Monitor shows what it is using.</source>
        <translation>Der Lauf ist noch aktiv. Der Monitor zeigt seinen Verbrauch.</translation>
    </message>
    <message>
        <source>There is no record of what the tool used.</source>
        <translation>Der Verbrauch des Tools ist nicht protokolliert.</translation>
    </message>
    <message>
        <source>This run has totals and peaks, but no recording.</source>
        <translation>Dieser Lauf hat Summen und Spitzenwerte, aber keine Aufzeichnung.</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::RetentionDialog</name>
    <message numerus="yes">
        <source>The output, artifacts and kept files of %Ln run(s) (%1) will be removed now.</source>
        <translation>
            <numerusform>Ausgabe, Artefakte und aufbewahrte Dateien von %Ln Lauf (%1) werden jetzt entfernt.</numerusform>
            <numerusform>Ausgabe, Artefakte und aufbewahrte Dateien von %Ln Läufen (%1) werden jetzt entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Retention</source>
        <translation>Aufbewahrung</translation>
    </message>
    <message>
        <source>Past either limit, the oldest runs lose their output, artifacts and kept files. Their records and digests stay, each expiry is logged, and runs on hold are exempt.</source>
        <translation>Wird eines der Limits überschritten, verlieren die ältesten Läufe Ausgabe, Artefakte und aufbewahrte Dateien. Ihre Protokolle und Hashes bleiben, jede Löschung kommt ins Log, und Läufe mit Löschsperre sind ausgenommen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Keep for</source>
        <translation>Höchstalter</translation>
    </message>
    <message>
        <source>Keep at most</source>
        <translation>Höchstgröße</translation>
    </message>
    <message>
        <source>No limit. For example: 90 days</source>
        <translation>Kein Limit. Zum Beispiel 90 d für 90 Tage</translation>
    </message>
    <message>
        <source>No limit. For example: 20 GiB</source>
        <translation>Kein Limit. Zum Beispiel: 20 GiB</translation>
    </message>
    <message>
        <source>Kept now</source>
        <translation>Derzeit belegt</translation>
    </message>
    <message>
        <source>Not a limit</source>
        <translation>Kein gültiges Limit</translation>
    </message>
    <message>
        <source>Cannot read the evidence</source>
        <translation>Nachweise nicht lesbar</translation>
    </message>
    <message numerus="yes">
        <source>%1, of which %2 is on hold for %Ln run(s)</source>
        <translation>
            <numerusform>%1, davon %2 unter Löschsperre für %Ln Lauf</numerusform>
            <numerusform>%1, davon %2 unter Löschsperre für %Ln Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>Due</source>
        <translation>Fällig</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Everything is kept.</source>
        <translation>Alles wird aufbewahrt.</translation>
    </message>
    <message>
        <source>Nothing is due</source>
        <translation>Nichts ist fällig</translation>
    </message>
    <message>
        <source>No run is past these limits yet.</source>
        <translation>Noch kein Lauf überschreitet diese Limits.</translation>
    </message>
    <message>
        <source>Remove evidence for good?</source>
        <translation>Nachweise endgültig entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln run(s) on hold</source>
        <translation>
            <numerusform>Löschsperre für %Ln Lauf setzen</numerusform>
            <numerusform>Löschsperre für %Ln Läufe setzen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take %Ln run(s) off hold</source>
        <translation>
            <numerusform>Löschsperre für %Ln Lauf aufheben</numerusform>
            <numerusform>Löschsperre für %Ln Läufe aufheben</numerusform>
        </translation>
    </message>
    <message>
        <source>A run on hold keeps its output, artifacts and kept files, whatever the retention limits.</source>
        <translation>Ein Lauf mit Löschsperre behält Ausgabe, Artefakte und aufbewahrte Dateien, ungeachtet der Aufbewahrungslimits.</translation>
    </message>
    <message>
        <source>A run that is past the retention limits loses its output, artifacts and kept files within minutes.</source>
        <translation>Ein Lauf jenseits der Aufbewahrungslimits verliert Ausgabe, Artefakte und aufbewahrte Dateien binnen Minuten.</translation>
    </message>
    <message>
        <source>The log records who did this, and why.</source>
        <translation>Das Log hält fest, wer dies getan hat und warum.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::RunList</name>
    <message>
        <source>Reading the evidence…</source>
        <translation>Nachweise werden gelesen…</translation>
    </message>
    <message>
        <source>No evidence on this computer</source>
        <translation>Keine Nachweise auf diesem Rechner</translation>
    </message>
    <message>
        <source>Mayfly is not set up here. Evidence that someone has handed you opens without that.</source>
        <translation>Mayfly ist hier nicht eingerichtet. Nachweise, die Ihnen jemand übergeben hat, lassen sich auch so öffnen.</translation>
    </message>
    <message>
        <source>Set Up Mayfly</source>
        <translation>Mayfly einrichten</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Each run leaves a signed record here: what ran, under whose policy, what it did, and the proof that it is gone.</source>
        <translation>Jeder Lauf hinterlässt hier ein signiertes Protokoll: was lief, unter wessen Richtlinie, was es tat, und den Nachweis, dass nichts davon bleibt.</translation>
    </message>
    <message>
        <source>Run a Tool</source>
        <translation>Tool ausführen</translation>
    </message>
    <message>
        <source>No run matches</source>
        <translation>Kein Lauf passt</translation>
    </message>
    <message>
        <source>A run must meet every condition. A field takes a whole value, and * stands for any text, as in tool:*.py.</source>
        <translation>Ein Lauf muss jede Bedingung erfüllen. Ein Feld verlangt den ganzen Wert, und * steht für beliebigen Text, wie in tool:*.py.</translation>
    </message>
    <message>
        <source>No run can be read</source>
        <translation>Kein Lauf ist lesbar</translation>
    </message>
    <message>
        <source>Keep the store as it is, since it may be evidence itself, and restore a copy from a backup.</source>
        <translation>Lassen Sie die Ablage unverändert, da sie selbst ein Beweismittel sein kann, und stellen Sie eine Kopie aus einer Sicherung wieder her.</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::RunTableView</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::SavedFilterMenu</name>
    <message>
        <source>Saved Filters</source>
        <translation>Gespeicherte Filter</translation>
    </message>
    <message>
        <source>Save This Filter…</source>
        <translation>Diesen Filter speichern…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Last 24 Hours</source>
        <translation>Letzte 24 Stunden</translation>
    </message>
    <message>
        <source>Refused or Not Proven</source>
        <translation>Abgelehnt oder ohne Nachweis</translation>
    </message>
    <message>
        <source>Stopped by a Limit</source>
        <translation>Durch ein Limit gestoppt</translation>
    </message>
    <message>
        <source>On Hold</source>
        <translation>Mit Löschsperre</translation>
    </message>
    <message>
        <source>Save this filter</source>
        <translation>Diesen Filter speichern</translation>
    </message>
    <message>
        <source>It replaces any of the same name, and also works in “mayfly runs --saved NAME”.</source>
        <translation>Er ersetzt einen gleichnamigen und funktioniert auch in „mayfly runs --saved NAME“.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::SummaryTab</name>
    <message>
        <source>Earlier ones are among the chain&apos;s log entries.</source>
        <translation>Frühere stehen in den Log-Einträgen der Kette.</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>UNVERIFIED: %1</source>
        <translation>NICHT VERIFIZIERT: %1</translation>
    </message>
    <message>
        <source>Notes and history</source>
        <translation>Notizen und Historie</translation>
    </message>
    <message>
        <source>None yet. A note is logged with your name, and can never be changed.</source>
        <translation>Noch keine. Eine Notiz wird mit Ihrem Namen protokolliert und ist unveränderlich.</translation>
    </message>
    <message>
        <source>How this run ended cannot be read.</source>
        <translation>Wie dieser Lauf endete, ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Facts of the run</source>
        <translation>Angaben zum Lauf</translation>
    </message>
</context>
<context>
    <name>mayfly::viewer::TimelineTab</name>
    <message>
        <source>%1 UTC</source>
        <translation>%1 UTC</translation>
    </message>
    <message>
        <source>The run&apos;s states, in order</source>
        <translation>Die Zustände des Laufs, der Reihe nach</translation>
    </message>
</context>
</TS>
