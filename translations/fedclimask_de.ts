<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>Access</name>
    <message>
        <source>Protect the workspace</source>
        <translation>Arbeitsbereich schützen</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>Verschlüsseln</translation>
    </message>
    <message>
        <source>Privacy officer</source>
        <translation>Datenschutzbeauftragte</translation>
    </message>
    <message>
        <source>Their name, for the log</source>
        <translation>Name der Person, für das Protokoll</translation>
    </message>
    <message>
        <source>Officer&apos;s passphrase</source>
        <translation>Passphrase der Beauftragten</translation>
    </message>
    <message>
        <source>I have written the recovery code down</source>
        <translation>Ich habe den Wiederherstellungscode notiert</translation>
    </message>
    <message>
        <source>Write the recovery code down first. It is not shown again.</source>
        <translation>Notieren Sie zuerst den Wiederherstellungscode. Er wird nicht noch einmal angezeigt.</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>Wiederherstellungscode</translation>
    </message>
    <message>
        <source>It opens the workspace as an officer. Keep it on paper, away from this computer. Without it or a passphrase, nobody can.</source>
        <translation>Er öffnet den Arbeitsbereich mit den Rechten der Beauftragten. Bewahren Sie ihn auf Papier auf, getrennt von diesem Rechner. Ohne ihn oder eine Passphrase kann niemand den Arbeitsbereich öffnen.</translation>
    </message>
    <message>
        <source>A workspace holds patients&apos; names, so it is encrypted. Its privacy officer chooses a passphrase now, and can then let other people in, under File.</source>
        <translation>Ein Arbeitsbereich enthält Namen von Patienten und wird daher verschlüsselt. Die oder der Datenschutzbeauftragte wählt jetzt eine Passphrase und kann dann unter „Datei“ weitere Personen zulassen.</translation>
    </message>
    <message>
        <source>The workspace is rewritten, which needs as much free disk as its size. From then on it opens only with a passphrase, for scripts too. Earlier backups stay as they are.</source>
        <translation>Der Arbeitsbereich wird neu geschrieben und braucht dafür so viel freien Speicherplatz, wie er groß ist. Danach öffnet er sich nur mit einer Passphrase, auch für Skripte. Frühere Sicherungen bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>The workspace is encrypted. Make a new backup, and then delete the earlier ones.</source>
        <translation>Der Arbeitsbereich ist verschlüsselt. Legen Sie eine neue Sicherung an und löschen Sie dann die früheren.</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>This workspace is encrypted. Your passphrase tells it who you are. The recovery code works too.</source>
        <translation>Dieser Arbeitsbereich ist verschlüsselt. An Ihrer Passphrase erkennt er, wer Sie sind. Auch der Wiederherstellungscode funktioniert.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Remember it in this desktop&apos;s keychain</source>
        <translation>Im Schlüsselbund dieses Desktops speichern</translation>
    </message>
    <message>
        <source>Whoever is logged in as you can then open the workspace. Do not choose this on a shared account.</source>
        <translation>Wer unter Ihrem Konto angemeldet ist, kann den Arbeitsbereich dann öffnen. Wählen Sie dies nicht bei einem gemeinsam genutzten Konto.</translation>
    </message>
    <message>
        <source>Change your passphrase</source>
        <translation>Ihre Passphrase ändern</translation>
    </message>
    <message>
        <source>Earlier backups still open with the old one. The keychain forgets it.</source>
        <translation>Frühere Sicherungen öffnen sich weiter mit der alten. Aus dem Schlüsselbund wird sie entfernt.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Present passphrase</source>
        <translation>Bisherige Passphrase</translation>
    </message>
    <message>
        <source>The passphrase of %1 is changed.</source>
        <translation>Die Passphrase von %1 ist geändert.</translation>
    </message>
</context>
<context>
    <name>City</name>
    <message>
        <source>Munich</source>
        <translation>München</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>Tokio</translation>
    </message>
    <message>
        <source>Boston</source>
        <translation>Boston</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Oberbegriff</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>Opted out</source>
        <translation>Widerspruch</translation>
    </message>
    <message>
        <source>historical</source>
        <translation>Vorgeschichte</translation>
    </message>
    <message>
        <source>hypothetical</source>
        <translation>hypothetisch</translation>
    </message>
    <message>
        <source>family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>allergy</source>
        <translation>Allergie</translation>
    </message>
    <message>
        <source>sexual_health</source>
        <translation>sexuelle Gesundheit</translation>
    </message>
    <message>
        <source>mental_health</source>
        <translation>psychische Gesundheit</translation>
    </message>
    <message>
        <source>substance_use</source>
        <translation>Substanzkonsum</translation>
    </message>
    <message>
        <source>genetics</source>
        <translation>Genetik</translation>
    </message>
    <message>
        <source>reproduction</source>
        <translation>Fortpflanzung</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>Verbund</translation>
    </message>
    <message>
        <source>No privacy</source>
        <translation>Ohne Schutz</translation>
    </message>
    <message>
        <source>hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Files of the type .%1 are not read as notes.</source>
        <translation>Dateien des Typs .%1 werden nicht als Notizen gelesen.</translation>
    </message>
    <message>
        <source>ZIP</source>
        <translation>Postleitzahl</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has the parent &quot;%2&quot; (%3).</source>
        <translation>„%1“ hat bereits den Oberbegriff „%2“ (%3).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already means &quot;%2&quot; (%3).</source>
        <extracomment>{}: &quot;{}&quot; already means &quot;{}&quot; ({}). A term can have one meaning.</extracomment>
        <translation>„%1“ bedeutet bereits „%2“ (%3).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a category, which can only be a parent.</source>
        <translation>„%1“ ist eine Kategorie und kann nur Oberbegriff sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a model&apos;s name, such as dslim/bert-base-NER.</source>
        <translation>„%1“ ist kein Modellname wie etwa dslim/bert-base-NER.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting.</source>
        <extracomment>&quot;{}&quot; is not a setting. The settings are {}.</extracomment>
        <translation>„%1“ ist keine Einstellung.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood.</source>
        <extracomment>&quot;{}&quot; is not understood. A link is local, munich or tokyo, or has {}.</extracomment>
        <translation>„%1“ wird nicht verstanden.</translation>
    </message>
    <message>
        <source>&quot;and&quot;, &quot;or&quot; or the end of the rule</source>
        <translation>„and“, „or“ oder das Ende der Regel</translation>
    </message>
    <message>
        <source>&quot;at least&quot; needs a whole number from 1 to %1 here.</source>
        <translation>„at least“ braucht hier eine ganze Zahl von 1 bis %1.</translation>
    </message>
    <message>
        <source>a JSON number is too large.</source>
        <translation>Eine JSON-Zahl ist zu groß.</translation>
    </message>
    <message>
        <source>a JSON object, in %1, was expected.</source>
        <translation>Erwartet wurde ein JSON-Objekt in %1.</translation>
    </message>
    <message>
        <source>a JSON string is not closed on its line.</source>
        <extracomment>a JSON string is not closed on its line. Write line breaks as \n.</extracomment>
        <translation>Eine JSON-Zeichenkette wird in ihrer Zeile nicht geschlossen.</translation>
    </message>
    <message>
        <source>a Parquet file inside an archive or pipe</source>
        <translation>Eine Parquet-Datei in einem Archiv oder einer Pipe</translation>
    </message>
    <message>
        <source>a UMLS release needs MRCONSO.RRF and MRSTY.RRF.</source>
        <extracomment>{}{}{}{}{}{}{}{}{}: a UMLS release needs MRCONSO.RRF and MRSTY.RRF. Give the whole folder or zip.</extracomment>
        <translation>Eine UMLS-Ausgabe braucht MRCONSO.RRF und MRSTY.RRF.</translation>
    </message>
    <message>
        <source>a cell</source>
        <translation>Eine Zelle</translation>
    </message>
    <message>
        <source>a cell, whose double quote may not be closed,</source>
        <translation>Eine Zelle, deren Anführungszeichen vielleicht nicht geschlossen ist,</translation>
    </message>
    <message>
        <source>a closing bracket</source>
        <translation>eine schließende Klammer</translation>
    </message>
    <message>
        <source>a comparison, such as &gt;= 18 or from 7 to 10,</source>
        <translation>ein Vergleich wie &gt;= 18 oder „from 7 to 10“</translation>
    </message>
    <message>
        <source>a double quote is not closed, or one inside the text is not doubled (&quot;&quot;).</source>
        <translation>Ein Anführungszeichen ist nicht geschlossen, oder eines im Text ist nicht verdoppelt (&quot;&quot;).</translation>
    </message>
    <message>
        <source>a double quote is opened and never closed.</source>
        <extracomment>a double quote is opened and never closed. The file may be cut short.</extracomment>
        <translation>Ein Anführungszeichen wird geöffnet und nie geschlossen.</translation>
    </message>
    <message>
        <source>a key needs at least %1 characters.</source>
        <extracomment>{}: a key needs at least {} characters. Name a new file, and one is made.</extracomment>
        <translation>Ein Schlüssel braucht mindestens %1 Zeichen.</translation>
    </message>
    <message>
        <source>a language&apos;s words are missing or damaged.</source>
        <extracomment>{}{}{}{}: a language&apos;s words are missing or damaged. Install FedCliMask again.</extracomment>
        <translation>Die Wörter einer Sprache fehlen oder sind beschädigt.</translation>
    </message>
    <message>
        <source>a line</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>a number and a list, such as 2 of (A; B; C),</source>
        <translation>eine Zahl mit einer Liste wie „2 of (A; B; C)“</translation>
    </message>
    <message>
        <source>a page has more than %1 million pixels, which is the limit.</source>
        <translation>Eine Seite überschreitet die Obergrenze von %1 Millionen Pixeln.</translation>
    </message>
    <message>
        <source>a page of it %1.</source>
        <translation>Eine Seite der Datei %1.</translation>
    </message>
    <message>
        <source>a part of it</source>
        <translation>Ein Teil der Datei</translation>
    </message>
    <message>
        <source>a part of it is missing.</source>
        <extracomment>a part of it is missing. Open it and save it again.</extracomment>
        <translation>Ein Teil der Datei fehlt.</translation>
    </message>
    <message>
        <source>a part of the Parquet file %1.</source>
        <translation>Ein Teil der Parquet-Datei %1.</translation>
    </message>
    <message>
        <source>a period, such as 6 months,</source>
        <translation>ein Zeitraum wie „6 months“</translation>
    </message>
    <message>
        <source>a record lacks its id or its name.</source>
        <translation>Einem Datensatz fehlt die ID oder der Name.</translation>
    </message>
    <message>
        <source>a secure sum needs its masks, and nothing else has any</source>
        <translation>Eine sichere Summe braucht ihre Masken, und nichts anderes hat welche</translation>
    </message>
    <message>
        <source>a setting is not as expected: %1</source>
        <translation>Eine Einstellung ist nicht wie erwartet: %1</translation>
    </message>
    <message>
        <source>a sheet has more than %1 ranges of merged cells, which is the limit.</source>
        <translation>Ein Tabellenblatt überschreitet die Obergrenze von %1 Bereichen verbundener Zellen.</translation>
    </message>
    <message>
        <source>a site describes itself once, and first</source>
        <translation>Ein Standort beschreibt sich nur einmal, und zwar zuerst</translation>
    </message>
    <message>
        <source>a study file may hold at most 64 KiB and %1 dots.</source>
        <translation>Eine Studiendatei darf höchstens 64 KiB und %1 Punkte enthalten.</translation>
    </message>
    <message>
        <source>a study file must be text, saved as UTF-8.</source>
        <translation>Eine Studiendatei muss Text sein, gespeichert als UTF-8.</translation>
    </message>
    <message>
        <source>a term is longer than %1 bytes, which is the limit.</source>
        <translation>Ein Begriff überschreitet die Obergrenze von %1 Bytes.</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>ein Wert</translation>
    </message>
    <message>
        <source>a weight is out of range.</source>
        <translation>Ein Gewicht liegt außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>a whole number of times</source>
        <translation>eine ganzzahlige Häufigkeit</translation>
    </message>
    <message>
        <source>a zip inside an archive is larger than %1 MB, which is the limit.</source>
        <extracomment>a zip inside an archive is larger than {} MB, which is the limit. Unpack it first.</extracomment>
        <translation>Eine Zip-Datei in einem Archiv überschreitet die Obergrenze von %1 MB.</translation>
    </message>
    <message>
        <source>age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>always is not allowed with no-privacy: each such run needs its own approval.</source>
        <translation>always ist mit no-privacy nicht erlaubt: Jeder solche Lauf braucht eine eigene Genehmigung.</translation>
    </message>
    <message>
        <source>an HL7 message must start with an MSH segment.</source>
        <translation>Eine HL7-Nachricht muss mit einem MSH-Segment beginnen.</translation>
    </message>
    <message>
        <source>an age in years, months, weeks or days</source>
        <translation>ein Alter in „years“, „months“, „weeks“ oder „days“</translation>
    </message>
    <message>
        <source>an earlier row has the same note id and line number, but other text.</source>
        <translation>Eine frühere Zeile hat dieselbe Notiz-ID und Zeilennummer, aber anderen Text.</translation>
    </message>
    <message>
        <source>and at</source>
        <translation>und in</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>und weitere</translation>
    </message>
    <message>
        <source>another program is encrypting this workspace.</source>
        <translation>Ein anderes Programm verschlüsselt gerade diesen Arbeitsbereich.</translation>
    </message>
    <message>
        <source>another program is using this %1.</source>
        <extracomment>{}: another program is using this {}. Try again when it has finished.</extracomment>
        <translation>%1 wird gerade von einem anderen Programm verwendet.</translation>
    </message>
    <message>
        <source>archives are nested more than %1 deep, which is the limit.</source>
        <translation>Die Verschachtelung der Archive überschreitet die Obergrenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at two hospitals.</source>
        <extracomment>at two hospitals. Say which hospital it is for, or add a hospital column.</extracomment>
        <translation>in zwei Kliniken.</translation>
    </message>
    <message>
        <source>attachments are nested more than %1 deep, which is the limit.</source>
        <translation>Die Verschachtelung der Anhänge überschreitet die Obergrenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>audit is for the internal edition: nobody paid for its figures.</source>
        <translation>audit ist für die interne Fassung: Für seine Zahlen hat niemand bezahlt.</translation>
    </message>
    <message>
        <source>backbone must be a model&apos;s name or folder.</source>
        <translation>backbone muss der Name oder Ordner eines Modells sein.</translation>
    </message>
    <message>
        <source>backbone must be a model&apos;s name, which each site looks up among those that it has downloaded.</source>
        <translation>backbone muss der Name eines Modells sein, den jeder Standort unter seinen heruntergeladenen Modellen sucht.</translation>
    </message>
    <message>
        <source>backbone must be a model&apos;s name: a site opens no folder that a study names.</source>
        <translation>backbone muss der Name eines Modells sein: Ein Standort öffnet keinen Ordner, den eine Studie nennt.</translation>
    </message>
    <message>
        <source>baselines are for rehearsals: ε would not cover them in a real run.</source>
        <translation>baselines ist für Probeläufe: In einem echten Lauf würde ε diese Vergleiche nicht decken.</translation>
    </message>
    <message>
        <source>cannot be created: %1.</source>
        <translation>Das Anlegen ist nicht möglich: %1.</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>Das Lesen ist nicht möglich: %1</translation>
    </message>
    <message>
        <source>cannot be unpacked into %1: %2</source>
        <translation>Das Entpacken nach %1 ist nicht möglich: %2</translation>
    </message>
    <message>
        <source>cannot be written, and real runs need it.</source>
        <translation>Das Schreiben ist nicht möglich, für echte Läufe aber nötig.</translation>
    </message>
    <message>
        <source>cannot be written.</source>
        <extracomment>{}{}{}{}: cannot be written. Name a file in a folder that exists.</extracomment>
        <translation>Das Schreiben ist nicht möglich.</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>Das Schreiben ist nicht möglich: %1</translation>
    </message>
    <message>
        <source>changing the vocabulary or the tagger</source>
        <translation>das Ändern des Vokabulars oder des Taggers</translation>
    </message>
    <message>
        <source>characters in a criterion</source>
        <translation>Zeichen in einem Kriterium</translation>
    </message>
    <message>
        <source>characters in its name</source>
        <translation>Zeichen im Namen</translation>
    </message>
    <message>
        <source>characters in its title</source>
        <translation>Zeichen im Titel</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; does not hold a date.</source>
        <extracomment>column &quot;{}&quot; does not hold a date. Write it as YYYY-MM-DD, or read no dates. The option for that is --column date=</extracomment>
        <translation>Die Spalte „%1“ enthält kein Datum.</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; does not hold an age of 0 to 130 years.</source>
        <extracomment>column &quot;{}&quot; does not hold an age of 0 to 130 years. Correct it, or read no ages. The option for that is --column age=</extracomment>
        <translation>Die Spalte „%1“ enthält kein Alter von 0 bis 130 Jahren.</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has no patient id, and a coded fact needs one.</source>
        <translation>Die Spalte „%1“ enthält keine Patienten-ID, doch kodierte Daten brauchen eine.</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; must hold 0 or 1.</source>
        <translation>Die Spalte „%1“ muss 0 oder 1 enthalten.</translation>
    </message>
    <message>
        <source>country must be a name or an ISO code, such as Japan or DE, not &quot;%1&quot;.</source>
        <translation>country muss ein Name oder ISO-Code wie Japan oder DE sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>criteria_lists.tsv has no list &quot;%1&quot;.</source>
        <translation>criteria_lists.tsv hat keine Liste „%1“.</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>unvollständig</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>day</source>
        <translation>Tag</translation>
    </message>
    <message>
        <source>descriptions and qualities may each take at most %1 bytes.</source>
        <translation>descriptions und qualities dürfen jeweils höchstens %1 Bytes umfassen.</translation>
    </message>
    <message>
        <source>descriptions holds &quot;%1&quot;, which is not LABEL=WORDS for a label of the study.</source>
        <translation>descriptions enthält „%1“, was nicht die Form LABEL=WÖRTER für ein Label der Studie hat.</translation>
    </message>
    <message>
        <source>device %1 is not available.</source>
        <extracomment>device {} is not available. This computer has {}.</extracomment>
        <translation>Das Gerät %1 ist nicht verfügbar.</translation>
    </message>
    <message>
        <source>device %1 is not available: there is no CUDA GPU here, or this LibTorch was built without CUDA.</source>
        <extracomment>device {} is not available: there is no CUDA GPU here, or this LibTorch was built without CUDA. Use cpu or auto.</extracomment>
        <translation>Das Gerät %1 ist nicht verfügbar: Hier gibt es keine CUDA-GPU, oder dieses LibTorch wurde ohne CUDA gebaut.</translation>
    </message>
    <message>
        <source>device must be auto, cpu, cuda or cuda:N, not &quot;%1&quot;.</source>
        <translation>device muss auto, cpu, cuda oder cuda:N sein, nicht „%1“.</translation>
    </message>
    <message>
        <source>drops-after must be a whole number of updates.</source>
        <translation>drops-after muss eine ganze Zahl von Updates sein.</translation>
    </message>
    <message>
        <source>epsilon %1 is too small for any noise up to %2.</source>
        <translation>epsilon %1 ist für jedes Rauschen bis %2 zu klein.</translation>
    </message>
    <message>
        <source>epsilon must be above the %1 that the other releases already spend, not %2.</source>
        <translation>epsilon muss über den %1 liegen, die die anderen Herausgaben bereits verbrauchen, nicht bei %2.</translation>
    </message>
    <message>
        <source>expected &quot;tag: value&quot;.</source>
        <translation>Erwartet wurde „tag: value“.</translation>
    </message>
    <message>
        <source>exporting a model that ε does not cover</source>
        <translation>das Exportieren eines Modells, das ε nicht deckt</translation>
    </message>
    <message>
        <source>exporting notes that nobody has approved</source>
        <translation>das Exportieren von Notizen, die niemand freigegeben hat</translation>
    </message>
    <message>
        <source>female</source>
        <translation>weiblich</translation>
    </message>
    <message>
        <source>for at least</source>
        <translation>for at least</translation>
    </message>
    <message>
        <source>for two people.</source>
        <extracomment>for two people. Give another of the patient&apos;s ids, or the notes&apos; ids.</extracomment>
        <translation>bei zwei Personen.</translation>
    </message>
    <message>
        <source>has … for at least 6 months, or had … at least 6 months ago,</source>
        <translation>„has … for at least 6 months“ oder „had … at least 6 months ago“</translation>
    </message>
    <message>
        <source>has, had, age, is female, is male, died, a lab&apos;s name, mentions, ask or not</source>
        <translation>„has“, „had“, „age“, „is female“, „is male“, „died“, der Name eines Laborwerts, „mentions“, „ask“ oder „not“</translation>
    </message>
    <message>
        <source>honest-sites applies only with secure-sum.</source>
        <translation>honest-sites gilt nur mit secure-sum.</translation>
    </message>
    <message>
        <source>image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>image-size must be at least %1 for this backbone.</source>
        <translation>image-size muss für dieses Basisnetz mindestens %1 sein.</translation>
    </message>
    <message>
        <source>images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>in the RTF&apos;s code page</source>
        <translation>Text in der Codepage der RTF-Datei</translation>
    </message>
    <message>
        <source>is damaged, or needs more than %1 GB of memory, which is the limit</source>
        <translation>ist beschädigt oder braucht mehr als die erlaubten %1 GB Arbeitsspeicher</translation>
    </message>
    <message>
        <source>it does not exist there, or access to it is restricted.</source>
        <translation>Es ist dort nicht vorhanden, oder der Zugriff darauf ist beschränkt.</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header names %2.</source>
        <extracomment>it has {} cells, but the header names {}. Text that holds the separator must be in double quotes.</extracomment>
        <translation>Die Zeile hat %1 Zellen, die Kopfzeile nennt aber %2.</translation>
    </message>
    <message>
        <source>it has %1 fields, where %2 are needed.</source>
        <translation>Die Zeile hat %1 Felder, nötig sind %2.</translation>
    </message>
    <message>
        <source>it has %1 of the %2 fields of %3.</source>
        <extracomment>it has {} of the {} fields of {}. The file may be cut short, or a part missing.</extracomment>
        <translation>Die Zeile hat %1 der %2 Felder von %3.</translation>
    </message>
    <message>
        <source>it has a column that says who has opted out, so it is unclear whom to take off the list.</source>
        <extracomment>{}{}{}: it has a column that says who has opted out, so it is unclear whom to take off the list. List only their ids.</extracomment>
        <translation>Die Datei hat eine Spalte, die angibt, wer widersprochen hat. Daher ist unklar, wer von der Liste zu nehmen ist.</translation>
    </message>
    <message>
        <source>it has a password.</source>
        <extracomment>it has a password. Save it without one.</extracomment>
        <translation>Die Datei hat ein Passwort.</translation>
    </message>
    <message>
        <source>it has hardly any text, and more than %1 pictures, which is the limit.</source>
        <translation>Die Datei enthält kaum Text und überschreitet die Obergrenze von %1 Bildern.</translation>
    </message>
    <message>
        <source>it has labels, but column &quot;%1&quot; is empty.</source>
        <translation>Die Zeile hat Labels, aber die Spalte „%1“ ist leer.</translation>
    </message>
    <message>
        <source>it has more than %1 blocks, which is the limit.</source>
        <translation>Die Obergrenze von %1 Blöcken ist überschritten.</translation>
    </message>
    <message>
        <source>it has more than %1 cells, which is the limit.</source>
        <translation>Die Obergrenze von %1 Zellen ist überschritten.</translation>
    </message>
    <message>
        <source>it has more than %1 columns, which is the limit.</source>
        <translation>Die Obergrenze von %1 Spalten ist überschritten.</translation>
    </message>
    <message>
        <source>it has more than %1 pages, which is the limit.</source>
        <translation>Die Obergrenze von %1 Seiten ist überschritten.</translation>
    </message>
    <message>
        <source>it has more than %1 parts, which is the limit.</source>
        <translation>Die Obergrenze von %1 Teilen ist überschritten.</translation>
    </message>
    <message>
        <source>it has more than %1 sheets, which is the limit.</source>
        <translation>Die Obergrenze von %1 Tabellenblättern ist überschritten.</translation>
    </message>
    <message>
        <source>it has more than the %1 fields of %2.</source>
        <translation>Die Zeile hat mehr als die %1 Felder von %2.</translation>
    </message>
    <message>
        <source>it has neither vocab.txt nor tokenizer.json.</source>
        <translation>Es gibt darin weder vocab.txt noch tokenizer.json.</translation>
    </message>
    <message>
        <source>it has no model.safetensors, and other formats are not read.</source>
        <translation>Es gibt darin kein model.safetensors, und andere Formate werden nicht gelesen.</translation>
    </message>
    <message>
        <source>it has no weights.</source>
        <translation>Es gibt darin keine Gewichte.</translation>
    </message>
    <message>
        <source>it has only %1 of the header&apos;s %2 cells.</source>
        <extracomment>it has only {} of the header&apos;s {} cells. The file may be cut short, or text with a line break may lack its double quotes.</extracomment>
        <translation>Die Zeile hat nur %1 der %2 Zellen der Kopfzeile.</translation>
    </message>
    <message>
        <source>it holds more than %1 files, which is the limit.</source>
        <translation>Die Obergrenze von %1 Dateien ist überschritten.</translation>
    </message>
    <message>
        <source>it holds more than an id.</source>
        <extracomment>{}, row {}: it holds more than an id. Put names in a column of their own, under a header with patient_id. Nothing was changed.</extracomment>
        <translation>Die Zeile enthält mehr als nur eine ID.</translation>
    </message>
    <message>
        <source>it is OpenDocument, but not a text document.</source>
        <translation>Die Datei ist OpenDocument, aber kein Textdokument.</translation>
    </message>
    <message>
        <source>it is damaged or cut short, or has a password.</source>
        <translation>Die Datei ist beschädigt oder unvollständig oder hat ein Passwort.</translation>
    </message>
    <message>
        <source>it is damaged: its XML is not valid.</source>
        <translation>Die Datei ist beschädigt: Ihr XML ist ungültig.</translation>
    </message>
    <message>
        <source>it is for another study</source>
        <translation>Sie gilt einer anderen Studie</translation>
    </message>
    <message>
        <source>it is neither a Word document nor OpenDocument text.</source>
        <translation>Die Datei ist weder ein Word-Dokument noch ein OpenDocument-Text.</translation>
    </message>
    <message>
        <source>it is neither an image nor a list of them.</source>
        <extracomment>{}{}{}{}: it is neither an image nor a list of them. Import notes and images separately.</extracomment>
        <translation>Die Datei ist weder ein Bild noch eine Liste von Bildern.</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep, which is the limit.</source>
        <translation>Die Verschachtelung überschreitet die Obergrenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>it is not a JSON object.</source>
        <extracomment>{}{}{}{}: it is not a JSON object. The file may be cut short.</extracomment>
        <translation>Das ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>it is not a table.</source>
        <extracomment>it is not a table. Use CSV, JSON Lines, Parquet or a workbook.</extracomment>
        <translation>Die Datei ist keine Tabelle.</translation>
    </message>
    <message>
        <source>it is not a workbook of Excel 97 or later.</source>
        <extracomment>it is not a workbook of Excel 97 or later. Open it and save it as .xlsx.</extracomment>
        <translation>Die Datei ist keine Arbeitsmappe von Excel 97 oder neuer.</translation>
    </message>
    <message>
        <source>it is not an Excel workbook, or a part of it is missing.</source>
        <extracomment>it is not an Excel workbook, or a part of it is missing. Save it again as .xlsx.</extracomment>
        <translation>Die Datei ist keine Excel-Arbeitsmappe, oder ein Teil davon fehlt.</translation>
    </message>
    <message>
        <source>it lists more concepts than it has columns.</source>
        <translation>Es sind mehr Konzepte aufgeführt, als es Spalten gibt.</translation>
    </message>
    <message>
        <source>it lists more than %1 images, which is the limit.</source>
        <translation>Die Liste überschreitet die Obergrenze von %1 Bildern.</translation>
    </message>
    <message>
        <source>it must hold exactly one file.</source>
        <translation>Es muss genau eine Datei enthalten sein.</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 times its size, which is the limit.</source>
        <extracomment>it unpacks to more than {} times its size, which is the limit. If you trust it, unpack it first.</extracomment>
        <translation>Entpackt überschreitet die Datei die Obergrenze des %1-Fachen ihrer Größe.</translation>
    </message>
    <message>
        <source>its %1 are damaged.</source>
        <translation>Diese Angaben darin sind beschädigt: %1.</translation>
    </message>
    <message>
        <source>its %1 is larger than %2 MiB.</source>
        <translation>%1 darin ist größer als %2 MiB.</translation>
    </message>
    <message>
        <source>its %1 is missing, or was changed after it was shared.</source>
        <translation>%1 fehlt darin oder wurde nach dem Teilen geändert.</translation>
    </message>
    <message>
        <source>its MIME attachment has more than %1 parts, which is the limit.</source>
        <translation>Der MIME-Anhang überschreitet die Obergrenze von %1 Teilen.</translation>
    </message>
    <message>
        <source>its MIME attachment is cut short.</source>
        <translation>Der MIME-Anhang ist unvollständig.</translation>
    </message>
    <message>
        <source>its classifier does not fit its labels.</source>
        <translation>Der Klassifikator passt nicht zu den Labels.</translation>
    </message>
    <message>
        <source>its embeddings are not those of DINOv2 without registers.</source>
        <translation>Die Einbettungen sind nicht die von DINOv2 ohne Register.</translation>
    </message>
    <message>
        <source>its folder does not exist, or cannot be written in.</source>
        <translation>Der zugehörige Ordner existiert nicht oder ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>its id is in use %1</source>
        <translation>Diese ID gibt es %1</translation>
    </message>
    <message>
        <source>its kind and its features disagree.</source>
        <translation>Art und Merkmale passen nicht zusammen.</translation>
    </message>
    <message>
        <source>its patients were not clipped enough</source>
        <translation>Die Beiträge der Patienten wurden nicht genug begrenzt</translation>
    </message>
    <message>
        <source>its patients were not sampled</source>
        <translation>Aus den Patienten wurde keine Stichprobe gezogen</translation>
    </message>
    <message>
        <source>its record has more than %1 names, ids and addresses, which is the limit.</source>
        <translation>Die Akte überschreitet die Obergrenze von %1 Namen, IDs und Anschriften.</translation>
    </message>
    <message>
        <source>its record refers to more than %1 people and encounters, which is the limit.</source>
        <translation>Die Akte verweist auf mehr als die erlaubten %1 Personen und Kontakte.</translation>
    </message>
    <message>
        <source>its round is over</source>
        <translation>Ihre Runde ist vorbei</translation>
    </message>
    <message>
        <source>its sizes do not fit together.</source>
        <translation>Die Größenangaben passen nicht zusammen.</translation>
    </message>
    <message>
        <source>its tensor %1 is missing, misshapen or not float32.</source>
        <translation>Der Tensor %1 fehlt, hat die falsche Form oder ist nicht float32.</translation>
    </message>
    <message>
        <source>its vocabulary, %1, is missing.</source>
        <extracomment>{}: its vocabulary, {}, is missing. Put it back. Or run `fedclimask vocabulary use`.</extracomment>
        <translation>Das zugehörige Vokabular %1 fehlt.</translation>
    </message>
    <message>
        <source>jitter cannot be more than latency.</source>
        <translation>jitter darf nicht größer als latency sein.</translation>
    </message>
    <message>
        <source>labels holds &quot;%1&quot;: a label is not empty, and has no &quot;|&quot; or outer space.</source>
        <translation>labels enthält „%1“: Ein Label ist nicht leer und hat weder ein „|“ noch Leerzeichen am Rand.</translation>
    </message>
    <message>
        <source>labels may name at most %1, not %2.</source>
        <translation>labels darf höchstens %1 nennen, nicht %2.</translation>
    </message>
    <message>
        <source>labels must be named: sites cannot tell one another which labels they have.</source>
        <translation>labels muss angegeben werden: Die Standorte können einander nicht mitteilen, welche Labels sie haben.</translation>
    </message>
    <message>
        <source>labels names &quot;%1&quot; twice.</source>
        <translation>labels nennt „%1“ zweimal.</translation>
    </message>
    <message>
        <source>labels need a patient_id or note_id, but %1</source>
        <translation>Labels brauchen eine patient_id oder note_id. %1</translation>
    </message>
    <message>
        <source>labels, level, features and the settings of images must be those for which the cohort was built.</source>
        <translation>labels, level, features und die Einstellungen für Bilder müssen die sein, für die die Kohorte gebildet wurde.</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>libsodium cannot start.</source>
        <translation>libsodium kann nicht starten.</translation>
    </message>
    <message>
        <source>links are simulated, and so for runs on one computer.</source>
        <translation>links wird simuliert und ist daher für Läufe auf einem einzigen Rechner.</translation>
    </message>
    <message>
        <source>links has a site drop out for good, so secure-sum needs honest-sites to be fewer than all.</source>
        <translation>links lässt einen Standort endgültig ausfallen, daher muss honest-sites für secure-sum kleiner als die Zahl aller Standorte sein.</translation>
    </message>
    <message>
        <source>links has every site drop out for good, so the run could not finish.</source>
        <translation>links lässt jeden Standort endgültig ausfallen, daher könnte der Lauf nicht enden.</translation>
    </message>
    <message>
        <source>links may hold at most %1 links.</source>
        <translation>links darf höchstens %1 Verbindungen enthalten.</translation>
    </message>
    <message>
        <source>links, number %1: %2</source>
        <translation>links, Nummer %1: %2</translation>
    </message>
    <message>
        <source>local-steps must divide steps, and %1 does not divide %2.</source>
        <translation>local-steps muss ein Teiler von steps sein, und %1 ist kein Teiler von %2.</translation>
    </message>
    <message>
        <source>loosening the masking policy</source>
        <translation>das Lockern der Maskierungsrichtlinie</translation>
    </message>
    <message>
        <source>male</source>
        <translation>männlich</translation>
    </message>
    <message>
        <source>month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>more than one column is called &quot;%1&quot;.</source>
        <extracomment>{}: more than one column is called &quot;{}&quot;. Rename the others.</extracomment>
        <translation>Mehr als eine Spalte heißt „%1“.</translation>
    </message>
    <message>
        <source>no %1 column was recognised.</source>
        <translation>Es wurde keine Spalte für %1 erkannt.</translation>
    </message>
    <message>
        <source>no [Term] with an id and a name.</source>
        <extracomment>{}: no [Term] with an id and a name. Is it an OBO file?</extracomment>
        <translation>Es gibt keinen [Term] mit ID und Namen.</translation>
    </message>
    <message>
        <source>no column holds only 0 and 1, and %1</source>
        <translation>Keine Spalte enthält nur 0 und 1. %1</translation>
    </message>
    <message>
        <source>no column holds the paths of images.</source>
        <extracomment>{}{}{}{}: no column holds the paths of images. Choose one with --column path=NAME.</extracomment>
        <translation>Keine Spalte enthält die Pfade von Bildern.</translation>
    </message>
    <message>
        <source>no column is called &quot;%1&quot;.</source>
        <translation>Keine Spalte heißt „%1“.</translation>
    </message>
    <message>
        <source>no column is called &quot;term&quot;.</source>
        <extracomment>{}{}{}{}{}: no column is called &quot;term&quot;. A table of terms starts with a row of column names, such as: term, parent, synonyms, id.</extracomment>
        <translation>Keine Spalte heißt „term“.</translation>
    </message>
    <message>
        <source>no count and no time since before &quot;after&quot;,</source>
        <translation>vor „after“ eine Angabe ohne Anzahl und ohne Zeitabstand</translation>
    </message>
    <message>
        <source>no images were found.</source>
        <translation>Es wurden keine Bilder gefunden.</translation>
    </message>
    <message>
        <source>no notes were found.</source>
        <translation>Es wurden keine Notizen gefunden.</translation>
    </message>
    <message>
        <source>no vocabulary was found in it.</source>
        <extracomment>{}: no vocabulary was found in it. Give {}.</extracomment>
        <translation>Darin wurde kein Vokabular gefunden.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>none of its ids is that of a note or a patient here.</source>
        <translation>Keine der IDs darin gehört hier zu einer Notiz oder einem Patienten.</translation>
    </message>
    <message>
        <source>none of its labels (%1) stands for an identifier or a clinical term.</source>
        <translation>Keines der Labels (%1) steht für einen Identifikator oder einen klinischen Begriff.</translation>
    </message>
    <message>
        <source>not a FedCliMask %1, or one that is damaged.</source>
        <translation>Die Datei ist beschädigt oder nicht vom FedCliMask-Typ „%1“.</translation>
    </message>
    <message>
        <source>not a FedCliMask workspace, or one that is damaged.</source>
        <translation>Das ist kein FedCliMask-Arbeitsbereich, oder er ist beschädigt.</translation>
    </message>
    <message>
        <source>not a compiled vocabulary.</source>
        <extracomment>{}{}{}{}: not a compiled vocabulary. Make one with `fedclimask vocabulary import`.</extracomment>
        <translation>Das ist kein kompiliertes Vokabular.</translation>
    </message>
    <message>
        <source>not an invitation.</source>
        <extracomment>{}: not an invitation. Ask the hub&apos;s administrator for the file again.</extracomment>
        <translation>Das ist keine Einladung.</translation>
    </message>
    <message>
        <source>note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>nothing says what kind of fact this is.</source>
        <extracomment>nothing says what kind of fact this is. Add a column &quot;kind&quot; with condition, observation, medication, procedure, allergy, encounter or death, or put that word in the file&apos;s name.</extracomment>
        <translation>Nichts gibt an, um welche Art von Daten es sich handelt.</translation>
    </message>
    <message>
        <source>numbered rows need a note id, but %1</source>
        <translation>Nummerierte Zeilen brauchen eine Notiz-ID. %1</translation>
    </message>
    <message>
        <source>officer</source>
        <translation>Beauftragte</translation>
    </message>
    <message>
        <source>one earlier event, such as after &quot;stroke&quot;,</source>
        <translation>ein einzelnes früheres Ereignis wie in after &quot;stroke&quot;</translation>
    </message>
    <message>
        <source>one import can have at most %1 coded facts, of %2 different codes.</source>
        <extracomment>one import can have at most {} coded facts, of {} different codes. Import the files in parts.</extracomment>
        <translation>Ein Import darf höchstens %1 kodierte Daten mit %2 verschiedenen Codes umfassen.</translation>
    </message>
    <message>
        <source>other</source>
        <translation>divers</translation>
    </message>
    <message>
        <source>proxy must be an HTTP proxy with its port, such as http://proxy.example.org:3128.</source>
        <translation>proxy muss ein HTTP-Proxy mit Port sein, etwa http://proxy.example.org:3128.</translation>
    </message>
    <message>
        <source>qualities holds &quot;%1&quot;, which is not SITE=NUMBER, from 0 to 1.</source>
        <translation>qualities enthält „%1“, was nicht die Form STANDORT=ZAHL (von 0 bis 1) hat.</translation>
    </message>
    <message>
        <source>releases may hold at most %1 sampled kinds (pairs of noise and rate), not %2.</source>
        <translation>Die Herausgaben dürfen höchstens %1 Arten mit Stichprobe (Paare aus Rauschen und Rate) umfassen, nicht %2.</translation>
    </message>
    <message>
        <source>researcher</source>
        <translation>Forschende</translation>
    </message>
    <message>
        <source>returns-in needs drops-after.</source>
        <translation>returns-in braucht drops-after.</translation>
    </message>
    <message>
        <source>reviewer</source>
        <translation>Prüfende</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>run %1 is a rehearsal, whose figures nobody paid for.</source>
        <extracomment>run {} is a rehearsal, whose figures nobody paid for. The shareable edition needs a real run.</extracomment>
        <translation>Lauf %1 ist ein Probelauf, für dessen Zahlen niemand bezahlt hat.</translation>
    </message>
    <message>
        <source>secure-sum</source>
        <translation>secure-sum</translation>
    </message>
    <message>
        <source>secure-sum needs local-steps 1, since the sites share each step&apos;s noise.</source>
        <translation>secure-sum braucht local-steps 1, da sich die Standorte das Rauschen jedes Schritts teilen.</translation>
    </message>
    <message>
        <source>secure-sum needs privacy patient.</source>
        <translation>secure-sum braucht privacy patient.</translation>
    </message>
    <message>
        <source>secure-sum needs strategy fedavg: shared noise protects only an unweighted sum of all the sites.</source>
        <translation>secure-sum braucht strategy fedavg: Geteiltes Rauschen schützt nur eine ungewichtete Summe aller Standorte.</translation>
    </message>
    <message>
        <source>secure-sum needs two sites or more.</source>
        <extracomment>secure-sum needs two sites or more. With one hospital, set sites to simulate them.</extracomment>
        <translation>secure-sum braucht mindestens zwei Standorte.</translation>
    </message>
    <message>
        <source>seed is for rehearsals: a real count draws secret noise.</source>
        <translation>seed ist für Probeläufe: Eine echte Zählung zieht geheimes Rauschen.</translation>
    </message>
    <message>
        <source>seed is for rehearsals: a real run draws secret noise.</source>
        <translation>seed ist für Probeläufe: Ein echter Lauf zieht geheimes Rauschen.</translation>
    </message>
    <message>
        <source>seed is for rehearsals: an exact table has no noise, and a real one draws secret noise.</source>
        <translation>seed ist für Probeläufe: Eine exakte Tabelle hat kein Rauschen, und eine echte zieht geheimes Rauschen.</translation>
    </message>
    <message>
        <source>sites and skew are for runs on one computer: here each hospital is a site.</source>
        <translation>sites und skew sind für Läufe auf einem einzigen Rechner: Hier ist jede Klinik ein Standort.</translation>
    </message>
    <message>
        <source>skew needs simulated sites: set sites to 2 or more.</source>
        <translation>skew braucht simulierte Standorte: Setzen Sie sites auf 2 oder mehr.</translation>
    </message>
    <message>
        <source>stating that a shared id is of other people</source>
        <translation>die Erklärung, dass eine gemeinsame ID zu verschiedenen Personen gehört</translation>
    </message>
    <message>
        <source>stating that each record is of another patient</source>
        <translation>die Erklärung, dass jeder Datensatz zu einem anderen Patienten gehört</translation>
    </message>
    <message>
        <source>stating that the hospitals&apos; names may be shared</source>
        <translation>die Erklärung, dass die Namen der Kliniken weitergegeben werden dürfen</translation>
    </message>
    <message>
        <source>std must be above 0.</source>
        <translation>std muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>strategy async</source>
        <translation>strategy async</translation>
    </message>
    <message>
        <source>takes more than %1 seconds, which is the limit</source>
        <translation>braucht länger als die erlaubten %1 Sekunden</translation>
    </message>
    <message>
        <source>taking patients off the list of opt-outs</source>
        <translation>das Streichen von Patienten von der Widerspruchsliste</translation>
    </message>
    <message>
        <source>tests in its rules</source>
        <translation>Bedingungen in ihren Regeln</translation>
    </message>
    <message>
        <source>text, since every second one is zero</source>
        <translation>Text, da jedes zweite null ist</translation>
    </message>
    <message>
        <source>that evaluation is not on the schedule</source>
        <translation>Diese Bewertung steht nicht im Ablaufplan</translation>
    </message>
    <message>
        <source>that is neither the passphrase of one of its people, nor its recovery code.</source>
        <translation>Das ist weder die Passphrase einer zugelassenen Person noch der Wiederherstellungscode.</translation>
    </message>
    <message>
        <source>the %1 cannot be read or changed: %2.</source>
        <translation>%1 kann nicht gelesen oder geändert werden: %2.</translation>
    </message>
    <message>
        <source>the %1 has been moved, replaced or encrypted meanwhile.</source>
        <extracomment>{}: the {} has been moved, replaced or encrypted meanwhile. Open it again.</extracomment>
        <translation>%1 wurde inzwischen verschoben, ersetzt oder verschlüsselt.</translation>
    </message>
    <message>
        <source>the %1 is damaged or cut short.</source>
        <translation>%1 ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>the %1 is damaged.</source>
        <extracomment>{}: the {} is damaged. Restore a backup of it.</extracomment>
        <translation>%1 ist beschädigt.</translation>
    </message>
    <message>
        <source>the HTML cannot be read to its end.</source>
        <translation>Das HTML lässt sich nicht bis zum Ende lesen.</translation>
    </message>
    <message>
        <source>the JSON array is never closed.</source>
        <extracomment>the JSON array is never closed. The file may be cut short.</extracomment>
        <translation>Das JSON-Array wird nie geschlossen.</translation>
    </message>
    <message>
        <source>the JSON is not valid at byte %1 of the object.</source>
        <translation>Das JSON ist bei Byte %1 des Objekts ungültig.</translation>
    </message>
    <message>
        <source>the JSON is not valid at line %1 of the object.</source>
        <translation>Das JSON ist in Zeile %1 des Objekts ungültig.</translation>
    </message>
    <message>
        <source>the JSON object</source>
        <translation>Das JSON-Objekt</translation>
    </message>
    <message>
        <source>the JSON object is never closed.</source>
        <extracomment>the JSON object is never closed. The file may be cut short.</extracomment>
        <translation>Das JSON-Objekt wird nie geschlossen.</translation>
    </message>
    <message>
        <source>the JSON object is not closed before the next one starts.</source>
        <translation>Das JSON-Objekt wird nicht geschlossen, bevor das nächste beginnt.</translation>
    </message>
    <message>
        <source>the PDF has a password.</source>
        <extracomment>the PDF has a password. Save it without one.</extracomment>
        <translation>Die PDF-Datei hat ein Passwort.</translation>
    </message>
    <message>
        <source>the PDF is damaged or cut short.</source>
        <translation>Die PDF-Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>the Parquet file is damaged, cut short or encrypted.</source>
        <translation>Die Parquet-Datei ist beschädigt, unvollständig oder verschlüsselt.</translation>
    </message>
    <message>
        <source>the RTF text has the unknown code page %1.</source>
        <translation>Der RTF-Text hat die unbekannte Codepage %1.</translation>
    </message>
    <message>
        <source>the RTF text is cut short: a brace is never closed.</source>
        <translation>Der RTF-Text ist unvollständig: Eine geschweifte Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>the XML has more than %1 million tags and attributes, which is the limit.</source>
        <translation>Das XML überschreitet die Obergrenze von %1 Millionen Tags und Attributen.</translation>
    </message>
    <message>
        <source>the XML is cut short.</source>
        <translation>Das XML ist unvollständig.</translation>
    </message>
    <message>
        <source>the XML is malformed: %1</source>
        <translation>Das XML ist fehlerhaft: %1</translation>
    </message>
    <message>
        <source>the XML is not valid at line %1: %2.</source>
        <translation>Das XML ist in Zeile %1 ungültig: %2.</translation>
    </message>
    <message>
        <source>the activation %1 is not supported.</source>
        <translation>Die Aktivierungsfunktion %1 wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>the address must start with https://.</source>
        <translation>Die Adresse muss mit https:// beginnen.</translation>
    </message>
    <message>
        <source>the backbone must be a model&apos;s folder, or a name such as %1.</source>
        <translation>Das Basisnetz muss der Ordner eines Modells oder ein Name wie %1 sein.</translation>
    </message>
    <message>
        <source>the bytes are not valid %1, which is declared for them.</source>
        <translation>Die Bytes sind nicht lesbar als %1, obwohl das für sie angegeben ist.</translation>
    </message>
    <message>
        <source>the bytes are not valid %1.</source>
        <translation>Die Bytes sind nicht lesbar als %1.</translation>
    </message>
    <message>
        <source>the bytes are not valid UTF-8, which OBO requires.</source>
        <translation>Die Bytes sind kein gültiges UTF-8, wie es OBO verlangt.</translation>
    </message>
    <message>
        <source>the bytes are not valid UTF-8.</source>
        <translation>Die Bytes sind kein gültiges UTF-8.</translation>
    </message>
    <message>
        <source>the comma in a result may mark thousands or decimals.</source>
        <extracomment>the comma in a result may mark thousands or decimals. Write the number without it, or with a point.</extracomment>
        <translation>Das Komma in einem Ergebnis kann Tausender oder Dezimalstellen abtrennen.</translation>
    </message>
    <message>
        <source>the concept id is missing.</source>
        <translation>Die Konzept-ID fehlt.</translation>
    </message>
    <message>
        <source>the dates in column &quot;%1&quot; could have the day or the month first.</source>
        <extracomment>the dates in column &quot;{}&quot; could have the day or the month first. Say which. Choose with --date-order dmy or --date-order mdy.</extracomment>
        <translation>Bei den Datumsangaben in der Spalte „%1“ könnte der Tag oder der Monat vorn stehen.</translation>
    </message>
    <message>
        <source>the disk is full, so the %1 cannot be changed.</source>
        <translation>Der Datenträger ist voll: %1 kann nicht geändert werden.</translation>
    </message>
    <message>
        <source>the document</source>
        <translation>Das Dokument</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>the file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>the files have different patients under the id that this record refers to.</source>
        <extracomment>the files have different patients under the id that this record refers to. Import each server&apos;s files by themselves.</extracomment>
        <translation>Die Dateien führen verschiedene Patienten unter der ID, auf die dieser Datensatz verweist.</translation>
    </message>
    <message>
        <source>the gzip data is %1.</source>
        <translation>Die gzip-Daten sind %1.</translation>
    </message>
    <message>
        <source>the id in column &quot;%1&quot; is in exponent notation, so digits may be lost.</source>
        <extracomment>the id in column &quot;{}&quot; is in exponent notation, so digits may be lost. Export that column as text.</extracomment>
        <translation>Die ID in der Spalte „%1“ steht in Exponentialschreibweise, daher können Ziffern verloren sein.</translation>
    </message>
    <message>
        <source>the learning rate is out of range</source>
        <translation>Die Lernrate liegt außerhalb des zulässigen Bereichs</translation>
    </message>
    <message>
        <source>the line</source>
        <translation>Die Zeile</translation>
    </message>
    <message>
        <source>the line number is not a whole number.</source>
        <extracomment>the line number is not a whole number. If rows are whole notes, add --column line_number=</extracomment>
        <translation>Die Zeilennummer ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>the message</source>
        <translation>Die Nachricht</translation>
    </message>
    <message>
        <source>the model changed meanwhile.</source>
        <extracomment>the model changed meanwhile. Try again.</extracomment>
        <translation>Das Modell hat sich inzwischen geändert.</translation>
    </message>
    <message>
        <source>the model has no labels.</source>
        <extracomment>the model has no labels. Choose one for token classification (NER).</extracomment>
        <translation>Das Modell hat keine Labels.</translation>
    </message>
    <message>
        <source>the model is a %1, and a backbone is dinov2 or one of timm&apos;s %2.</source>
        <translation>Das Modell ist vom Typ %1, ein Basisnetz ist aber dinov2 oder eines dieser Netze von timm: %2.</translation>
    </message>
    <message>
        <source>the model is a %1, and the tagger runs BERT and DistilBERT.</source>
        <translation>Das Modell ist vom Typ %1, der Tagger führt aber nur BERT und DistilBERT aus.</translation>
    </message>
    <message>
        <source>the model is misshapen or out of range</source>
        <translation>Das Modell hat die falsche Form oder Werte außerhalb des zulässigen Bereichs</translation>
    </message>
    <message>
        <source>the note</source>
        <translation>Die Notiz</translation>
    </message>
    <message>
        <source>the output would replace one of the inputs.</source>
        <translation>Die Ausgabe würde eine der Eingaben ersetzen.</translation>
    </message>
    <message>
        <source>the part before it, %1.%2, is missing.</source>
        <translation>Der vorangehende Teil %1.%2 fehlt.</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short.</source>
        <translation>Das Bild ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>the release has no English name that is not suppressed.</source>
        <translation>Die Ausgabe enthält keinen englischen Namen, der nicht unterdrückt ist.</translation>
    </message>
    <message>
        <source>the roster is not valid</source>
        <translation>Die Teilnehmerliste ist ungültig</translation>
    </message>
    <message>
        <source>the roster is too small for the shared noise</source>
        <translation>Die Teilnehmerliste ist für das geteilte Rauschen zu klein</translation>
    </message>
    <message>
        <source>the row</source>
        <translation>Die Zeile</translation>
    </message>
    <message>
        <source>the rows of one note id belong to different patients.</source>
        <translation>Die Zeilen einer Notiz-ID gehören zu verschiedenen Patienten.</translation>
    </message>
    <message>
        <source>the server answered with status %1.</source>
        <translation>Der Server hat mit Status %1 geantwortet.</translation>
    </message>
    <message>
        <source>the server is no model hub, as it names no revision.</source>
        <translation>Der Server ist kein Modell-Hub, denn er nennt keine Revision.</translation>
    </message>
    <message>
        <source>the server redirects to an insecure address.</source>
        <translation>Der Server leitet auf eine unsichere Adresse um.</translation>
    </message>
    <message>
        <source>the server redirects without end.</source>
        <translation>Der Server leitet endlos um.</translation>
    </message>
    <message>
        <source>the sheet is hidden.</source>
        <extracomment>the sheet is hidden. Unhide it to have it read.</extracomment>
        <translation>Das Tabellenblatt ist ausgeblendet.</translation>
    </message>
    <message>
        <source>the strategy is async</source>
        <translation>die Strategie async ist</translation>
    </message>
    <message>
        <source>the strategy is ca-fedavg</source>
        <translation>die Strategie ca-fedavg ist</translation>
    </message>
    <message>
        <source>the study allows no more of this</source>
        <translation>Die Studie erlaubt davon nichts Weiteres</translation>
    </message>
    <message>
        <source>the study had other releases when it began</source>
        <translation>Die Studie hatte zu Beginn andere Herausgaben</translation>
    </message>
    <message>
        <source>the study has no such release</source>
        <translation>Die Studie hat keine solche Herausgabe</translation>
    </message>
    <message>
        <source>the study is of images</source>
        <translation>die Studie Bilder verwendet</translation>
    </message>
    <message>
        <source>the study is of notes</source>
        <translation>die Studie Notizen verwendet</translation>
    </message>
    <message>
        <source>the study&apos;s steps are used up</source>
        <translation>Die Schritte der Studie sind aufgebraucht</translation>
    </message>
    <message>
        <source>the table has no rows below its column names.</source>
        <translation>Die Tabelle hat keine Zeilen unter ihren Spaltennamen.</translation>
    </message>
    <message>
        <source>the tagger must be a model&apos;s folder, or a name such as dslim/bert-base-NER.</source>
        <translation>Der Tagger muss der Ordner eines Modells oder ein Name wie dslim/bert-base-NER sein.</translation>
    </message>
    <message>
        <source>the tagger runs only encoders with absolute positions.</source>
        <translation>Der Tagger führt nur Encoder mit absoluten Positionen aus.</translation>
    </message>
    <message>
        <source>the term is missing.</source>
        <translation>Der Begriff fehlt.</translation>
    </message>
    <message>
        <source>the tokenizer has %1 pieces, but the model only %2.</source>
        <translation>Der Tokenizer hat %1 Wortteile, das Modell aber nur %2.</translation>
    </message>
    <message>
        <source>the tokenizer is not WordPiece, which BERT uses.</source>
        <translation>Der Tokenizer ist nicht WordPiece, das BERT verwendet.</translation>
    </message>
    <message>
        <source>the tokenizer&apos;s files are not as expected: %1</source>
        <translation>Die Dateien des Tokenizers sind nicht wie erwartet: %1</translation>
    </message>
    <message>
        <source>the tokenizer&apos;s vocabulary lacks %1.</source>
        <translation>Im Vokabular des Tokenizers fehlt %1.</translation>
    </message>
    <message>
        <source>the vocabulary cannot be opened: %1</source>
        <translation>Das Vokabular kann nicht geöffnet werden: %1</translation>
    </message>
    <message>
        <source>the vocabulary is damaged.</source>
        <extracomment>{}{}{}{}{}{}{}{}: the vocabulary is damaged. Import it again.</extracomment>
        <translation>Das Vokabular ist beschädigt.</translation>
    </message>
    <message>
        <source>the weights are damaged or cut short, or only a Git LFS pointer to them.</source>
        <translation>Die Gewichte sind beschädigt oder unvollständig, oder es ist nur ein Git-LFS-Verweis auf sie.</translation>
    </message>
    <message>
        <source>the weights lack %1.</source>
        <extracomment>the weights lack {}. Is it DINOv2, or a DenseNet, ResNet-18 or ResNet-34 from timm?</extracomment>
        <translation>In den Gewichten fehlt %1.</translation>
    </message>
    <message>
        <source>the workbook</source>
        <translation>Die Arbeitsmappe</translation>
    </message>
    <message>
        <source>the workbook has a password.</source>
        <extracomment>the workbook has a password. Save it without one.</extracomment>
        <translation>Die Arbeitsmappe hat ein Passwort.</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell&apos;s text is missing.</source>
        <translation>Die Arbeitsmappe ist beschädigt: Der Text einer Zelle fehlt.</translation>
    </message>
    <message>
        <source>the workbook is damaged: its XML is not valid.</source>
        <translation>Die Arbeitsmappe ist beschädigt: Ihr XML ist ungültig.</translation>
    </message>
    <message>
        <source>the workbook&apos;s text</source>
        <translation>Der Text der Arbeitsmappe</translation>
    </message>
    <message>
        <source>the zip archive has a password.</source>
        <extracomment>{}{}{}{}: the zip archive has a password. Unpack it first.</extracomment>
        <translation>Die Zip-Datei hat ein Passwort.</translation>
    </message>
    <message>
        <source>the zip archive is compressed by a method other than Deflate.</source>
        <extracomment>{}{}{}{}: the zip archive is compressed by a method other than Deflate. Unpack it first.</extracomment>
        <translation>Die Zip-Datei ist mit einem anderen Verfahren als Deflate komprimiert.</translation>
    </message>
    <message>
        <source>the zip archive is damaged or cut short.</source>
        <translation>Die Zip-Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>there are more than %1 different keys, which is the limit.</source>
        <translation>Die Obergrenze von %1 verschiedenen Schlüsseln ist überschritten.</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>Es gibt keine</translation>
    </message>
    <message>
        <source>there is no class %1.</source>
        <translation>Es gibt keine Klasse %1.</translation>
    </message>
    <message>
        <source>there is no federation in this folder.</source>
        <extracomment>{}{}{}{}: there is no federation in this folder. `hub create` makes one.</extracomment>
        <translation>In diesem Ordner gibt es keinen Verbund.</translation>
    </message>
    <message>
        <source>there is no model.safetensors.</source>
        <extracomment>{}{}{}{}: there is no model.safetensors. Other formats can run code, and are not read: save the model again with transformers.</extracomment>
        <translation>Es gibt kein model.safetensors.</translation>
    </message>
    <message>
        <source>there is no room to keep the result, or the folder cannot be written.</source>
        <extracomment>{}: there is no room to keep the result, or the folder cannot be written. Nothing was spent.</extracomment>
        <translation>Es ist kein Platz, um das Ergebnis zu speichern, oder der Ordner ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>there is no such model.</source>
        <translation>Dieses Modell gibt es nicht.</translation>
    </message>
    <message>
        <source>there is no such workspace.</source>
        <extracomment>{}{}{}{}: there is no such workspace. `import` or `demo` creates one.</extracomment>
        <translation>Diesen Arbeitsbereich gibt es nicht.</translation>
    </message>
    <message>
        <source>there is privacy</source>
        <translation>ein Schutz gewählt ist</translation>
    </message>
    <message>
        <source>this federation is unfinished, or from a later version of FedCliMask.</source>
        <translation>Dieser Verbund ist unfertig oder stammt aus einer neueren Version von FedCliMask.</translation>
    </message>
    <message>
        <source>this folder holds a federation already.</source>
        <translation>Dieser Ordner enthält bereits einen Verbund.</translation>
    </message>
    <message>
        <source>this hub is running already.</source>
        <translation>Dieser Hub läuft bereits.</translation>
    </message>
    <message>
        <source>this input has to be read twice.</source>
        <extracomment>{}{}{}{}{}{}: this input has to be read twice. Save it to a file first.</extracomment>
        <translation>Diese Eingabe muss zweimal gelesen werden.</translation>
    </message>
    <message>
        <source>this invitation is from a later version of FedCliMask.</source>
        <translation>Diese Einladung stammt aus einer neueren Version von FedCliMask.</translation>
    </message>
    <message>
        <source>this is not a model that FedCliMask exported, or it is from a later version.</source>
        <translation>Das ist kein von FedCliMask exportiertes Modell, oder es stammt aus einer neueren Version.</translation>
    </message>
    <message>
        <source>this is not the sentence encoder that FedCliMask was installed with.</source>
        <translation>Das ist nicht der Satz-Encoder, mit dem FedCliMask installiert wurde.</translation>
    </message>
    <message>
        <source>this study was shared by a later version of FedCliMask.</source>
        <translation>Diese Studie wurde mit einer neueren Version von FedCliMask geteilt.</translation>
    </message>
    <message>
        <source>this vocabulary was compiled by another version of FedCliMask.</source>
        <extracomment>{}{}{}{}: this vocabulary was compiled by another version of FedCliMask. Import it again.</extracomment>
        <translation>Dieses Vokabular wurde mit einer anderen Version von FedCliMask kompiliert.</translation>
    </message>
    <message>
        <source>this workspace holds real notes or images.</source>
        <extracomment>{}{}{}{}{}{}{}: this workspace holds real notes or images. Give the demo one of its own.</extracomment>
        <translation>Dieser Arbeitsbereich enthält echte Notizen oder Bilder.</translation>
    </message>
    <message>
        <source>this workspace is encrypted already.</source>
        <translation>Dieser Arbeitsbereich ist bereits verschlüsselt.</translation>
    </message>
    <message>
        <source>this workspace is encrypted, and needs a passphrase.</source>
        <extracomment>{}{}{}{}: this workspace is encrypted, and needs a passphrase. Set FEDCLIMASK_WORKSPACE_PASSPHRASE, or give --workspace-passphrase-file.</extracomment>
        <translation>Dieser Arbeitsbereich ist verschlüsselt und braucht eine Passphrase.</translation>
    </message>
    <message>
        <source>this workspace is not encrypted, so it has no people and no passphrases.</source>
        <extracomment>{}{}{}{}: this workspace is not encrypted, so it has no people and no passphrases. `encrypt` changes that.</extracomment>
        <translation>Dieser Arbeitsbereich ist nicht verschlüsselt und hat daher weder Personen noch Passphrasen.</translation>
    </message>
    <message>
        <source>this workspace uses another vocabulary or tagger.</source>
        <extracomment>{}{}{}{}: this workspace uses another vocabulary or tagger. `vocabulary use` changes that.</extracomment>
        <translation>Dieser Arbeitsbereich verwendet ein anderes Vokabular oder einen anderen Tagger.</translation>
    </message>
    <message>
        <source>this workspace was saved by a later version of FedCliMask.</source>
        <translation>Dieser Arbeitsbereich wurde mit einer neueren Version von FedCliMask gespeichert.</translation>
    </message>
    <message>
        <source>this zip is not a shared FedCliMask study.</source>
        <translation>Diese Zip-Datei ist keine geteilte FedCliMask-Studie.</translation>
    </message>
    <message>
        <source>tuning must be head for a transformer.</source>
        <extracomment>tuning must be head for a transformer. {} can be tuned further.</extracomment>
        <translation>tuning muss bei einem Transformer head sein.</translation>
    </message>
    <message>
        <source>two different files could be %1, and one is %2.</source>
        <extracomment>{}, row {}: two different files could be {}, and one is {}. Give the folder or archive that holds the images after the table.</extracomment>
        <translation>Mit %1 könnten zwei verschiedene Dateien gemeint sein, eine davon ist %2.</translation>
    </message>
    <message>
        <source>two releases do not match</source>
        <translation>Zwei Herausgaben passen nicht zusammen</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>under 18</source>
        <translation>unter 18</translation>
    </message>
    <message>
        <source>80 and over</source>
        <translation>80 und älter</translation>
    </message>
    <message>
        <source>18 to 39</source>
        <translation>18 bis 39</translation>
    </message>
    <message>
        <source>40 to 64</source>
        <translation>40 bis 64</translation>
    </message>
    <message>
        <source>65 to 79</source>
        <translation>65 bis 79</translation>
    </message>
    <message>
        <source>address</source>
        <translation>Anschrift</translation>
    </message>
    <message>
        <source>facility</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>Exact match</source>
        <translation>Genauer Treffer</translation>
    </message>
    <message>
        <source>Clinical abbreviation</source>
        <translation>Klinische Abkürzung</translation>
    </message>
    <message>
        <source>Abbreviation that is also a word</source>
        <translation>Abkürzung, die auch ein Wort ist</translation>
    </message>
    <message>
        <source>Abbreviation defined in the note</source>
        <translation>In der Notiz erklärte Abkürzung</translation>
    </message>
    <message>
        <source>Close spelling</source>
        <translation>Ähnliche Schreibweise</translation>
    </message>
    <message>
        <source>Same words in another order</source>
        <translation>Dieselben Wörter in anderer Folge</translation>
    </message>
    <message>
        <source>From its ending or the words beside it</source>
        <translation>Aus der Endung oder den Nachbarwörtern</translation>
    </message>
    <message>
        <source>Named in the patient&apos;s record</source>
        <translation>In der Patientenakte genannt</translation>
    </message>
    <message>
        <source>Has the form of one</source>
        <translation>Hat die typische Form</translation>
    </message>
    <message>
        <source>Follows its field label</source>
        <translation>Folgt auf seine Feldbezeichnung</translation>
    </message>
    <message>
        <source>Goes with a title</source>
        <translation>Steht bei einer Anrede</translation>
    </message>
    <message>
        <source>In the lists of names</source>
        <translation>In den Namenslisten</translation>
    </message>
    <message>
        <source>In the list of places</source>
        <translation>In der Ortsliste</translation>
    </message>
    <message>
        <source>From the words around it</source>
        <translation>Aus den umgebenden Wörtern</translation>
    </message>
    <message>
        <source>Found elsewhere in the note</source>
        <translation>An anderer Stelle der Notiz gefunden</translation>
    </message>
    <message>
        <source>Found by the tagger</source>
        <translation>Vom Tagger gefunden</translation>
    </message>
    <message>
        <source>Set by a reviewer</source>
        <translation>Bei der Prüfung festgelegt</translation>
    </message>
    <message>
        <source>Unknown word that may be a name</source>
        <translation>Unbekanntes Wort, das ein Name sein könnte</translation>
    </message>
    <message>
        <source>Long number that is no quantity</source>
        <translation>Lange Zahl, die keine Menge ist</translation>
    </message>
    <message>
        <source>Abbreviation whose sense is not clear</source>
        <translation>Abkürzung mit unklarer Bedeutung</translation>
    </message>
    <message>
        <source>Spoken of as a person</source>
        <translation>Wird als Person erwähnt</translation>
    </message>
    <message>
        <source>A person&apos;s initials</source>
        <translation>Initialen einer Person</translation>
    </message>
    <message>
        <source>Part of an address</source>
        <translation>Teil einer Anschrift</translation>
    </message>
    <message>
        <source>The name of a facility</source>
        <translation>Name einer Einrichtung</translation>
    </message>
    <message>
        <source>Written as a date</source>
        <translation>Wie ein Datum geschrieben</translation>
    </message>
    <message>
        <source>Written as a phone number</source>
        <translation>Wie eine Telefonnummer geschrieben</translation>
    </message>
    <message>
        <source>Written as a network address</source>
        <translation>Wie eine Netzadresse geschrieben</translation>
    </message>
    <message>
        <source>Left by an earlier de-identifier</source>
        <translation>Von einer früheren Anonymisierung hinterlassen</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Umfang</translation>
    </message>
    <message>
        <source>Specialty</source>
        <translation>Fachgebiet</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>Komplexität</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>hospitals</source>
        <translation>Kliniken</translation>
    </message>
    <message>
        <source>departments</source>
        <translation>Abteilungen</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>simulated sites</source>
        <translation>simulierte Standorte</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>How many notes there are.</source>
        <translation>Wie viele Notizen es gibt.</translation>
    </message>
    <message>
        <source>Words per note</source>
        <translation>Wörter je Notiz</translation>
    </message>
    <message>
        <source>Notes per month</source>
        <translation>Notizen je Monat</translation>
    </message>
    <message>
        <source>Dated notes, from the first month to the last.</source>
        <translation>Datierte Notizen, vom ersten bis zum letzten Monat.</translation>
    </message>
    <message>
        <source>Steadiness</source>
        <translation>Stetigkeit</translation>
    </message>
    <message>
        <source>1 when every month has as many notes; nearer 0 the more the months differ.</source>
        <translation>1, wenn jeder Monat gleich viele Notizen hat; je ungleicher die Monate, desto näher an 0.</translation>
    </message>
    <message>
        <source>Main specialty share</source>
        <translation>Anteil des Hauptfachs</translation>
    </message>
    <message>
        <source>The share of notes that belong to the main specialty.</source>
        <translation>Der Anteil der Notizen, die zum Hauptfach gehören.</translation>
    </message>
    <message>
        <source>Specialty concentration</source>
        <translation>Fachkonzentration</translation>
    </message>
    <message>
        <source>The chance that two notes belong to the same specialty (Herfindahl index).</source>
        <translation>Die Wahrscheinlichkeit, dass zwei Notizen zum selben Fach gehören (Herfindahl-Index).</translation>
    </message>
    <message>
        <source>Specialty diversity</source>
        <translation>Fachvielfalt</translation>
    </message>
    <message>
        <source>How evenly the notes spread over specialties (entropy, in bits).</source>
        <translation>Wie gleichmäßig sich die Notizen auf die Fächer verteilen (Entropie in Bit).</translation>
    </message>
    <message>
        <source>Flesch-Kincaid grade</source>
        <translation>Flesch-Kincaid-Stufe</translation>
    </message>
    <message>
        <source>The years of schooling that the text asks for, from the length of its sentences and words.</source>
        <translation>Die Schuljahre, die der Text voraussetzt, nach der Länge seiner Sätze und Wörter.</translation>
    </message>
    <message>
        <source>SMOG grade</source>
        <translation>SMOG-Stufe</translation>
    </message>
    <message>
        <source>The years of schooling that the text asks for, from its words of three syllables or more.</source>
        <translation>Die Schuljahre, die der Text voraussetzt, nach seinen Wörtern mit drei und mehr Silben.</translation>
    </message>
    <message>
        <source>Word variety</source>
        <translation>Wortvielfalt</translation>
    </message>
    <message>
        <source>Word variety, windowed</source>
        <translation>Wortvielfalt, gleitend</translation>
    </message>
    <message>
        <source>The share of distinct words in each run of 50, which hardly depends on a note&apos;s length.</source>
        <translation>Der Anteil verschiedener Wörter in je 50 Wörtern, der kaum von der Länge der Notiz abhängt.</translation>
    </message>
    <message>
        <source>Words per sentence</source>
        <translation>Wörter je Satz</translation>
    </message>
    <message>
        <source>A heading or a list item counts as a sentence.</source>
        <translation>Eine Überschrift oder ein Listenpunkt zählt als Satz.</translation>
    </message>
    <message>
        <source>Clauses per sentence</source>
        <translation>Teilsätze je Satz</translation>
    </message>
    <message>
        <source>Estimated from semicolons and words such as &quot;which&quot; and &quot;although&quot;.</source>
        <translation>Geschätzt aus Semikolons und Wörtern wie „which“ und „although“.</translation>
    </message>
    <message>
        <source>Generic terms</source>
        <translation>Allgemeine Begriffe</translation>
    </message>
    <message>
        <source>Sensitive terms</source>
        <translation>Sensible Begriffe</translation>
    </message>
    <message>
        <source>The share of terms on sexual or mental health, substance use, genetics or reproduction.</source>
        <translation>Der Anteil der Begriffe zu sexueller oder psychischer Gesundheit, Substanzkonsum, Genetik oder Fortpflanzung.</translation>
    </message>
    <message>
        <source>Concept diversity</source>
        <translation>Konzeptvielfalt</translation>
    </message>
    <message>
        <source>How evenly the terms spread over semantic types, or categories outside UMLS (entropy, in bits).</source>
        <translation>Wie gleichmäßig sich die Begriffe auf semantische Typen verteilen, ohne UMLS auf Kategorien (Entropie in Bit).</translation>
    </message>
    <message>
        <source>Distinct concepts</source>
        <translation>Verschiedene Konzepte</translation>
    </message>
    <message>
        <source>How many different concepts are named.</source>
        <translation>Wie viele verschiedene Konzepte genannt werden.</translation>
    </message>
    <message>
        <source>The share of notes with this specialty, detected from their text.</source>
        <translation>Der Anteil der Notizen dieses Fachs, aus ihrem Text erkannt.</translation>
    </message>
    <message>
        <source>Internal medicine</source>
        <translation>Innere Medizin</translation>
    </message>
    <message>
        <source>Cardiology</source>
        <translation>Kardiologie</translation>
    </message>
    <message>
        <source>Dermatology</source>
        <translation>Dermatologie</translation>
    </message>
    <message>
        <source>Emergency medicine</source>
        <translation>Notfallmedizin</translation>
    </message>
    <message>
        <source>Gastroenterology</source>
        <translation>Gastroenterologie</translation>
    </message>
    <message>
        <source>Neurology</source>
        <translation>Neurologie</translation>
    </message>
    <message>
        <source>Obstetrics and gynecology</source>
        <translation>Frauenheilkunde</translation>
    </message>
    <message>
        <source>Oncology</source>
        <translation>Onkologie</translation>
    </message>
    <message>
        <source>Ophthalmology</source>
        <translation>Augenheilkunde</translation>
    </message>
    <message>
        <source>Orthopedics</source>
        <translation>Orthopädie</translation>
    </message>
    <message>
        <source>Otolaryngology</source>
        <translation>HNO-Heilkunde</translation>
    </message>
    <message>
        <source>Pediatrics</source>
        <translation>Pädiatrie</translation>
    </message>
    <message>
        <source>Psychiatry</source>
        <translation>Psychiatrie</translation>
    </message>
    <message>
        <source>Pulmonology</source>
        <translation>Pneumologie</translation>
    </message>
    <message>
        <source>Radiology</source>
        <translation>Radiologie</translation>
    </message>
    <message>
        <source>General surgery</source>
        <translation>Allgemeinchirurgie</translation>
    </message>
    <message>
        <source>Urology</source>
        <translation>Urologie</translation>
    </message>
    <message>
        <source>Unspecified</source>
        <translation>Ohne Angabe</translation>
    </message>
    <message>
        <source>The same in every group, so it has no correlation</source>
        <translation>In jeder Gruppe gleich, daher ohne Korrelation</translation>
    </message>
    <message>
        <source>Not known for every group</source>
        <translation>Nicht für jede Gruppe bekannt</translation>
    </message>
    <message>
        <source>A correlation needs at least three groups</source>
        <translation>Eine Korrelation braucht mindestens drei Gruppen</translation>
    </message>
    <message>
        <source>What to call the study in lists, reports and the ledger.</source>
        <translation>Wie die Studie in Listen, Berichten und im Budgetbuch heißt.</translation>
    </message>
    <message>
        <source>What the study is for, in a sentence or two.</source>
        <translation>Wozu die Studie dient, in ein oder zwei Sätzen.</translation>
    </message>
    <message>
        <source>The protocol&apos;s number and version, or where to read it.</source>
        <translation>Nummer und Version des Protokolls, oder wo es zu lesen ist.</translation>
    </message>
    <message>
        <source>The ethics board, and its reference for the study.</source>
        <translation>Die Ethikkommission und ihr Aktenzeichen für die Studie.</translation>
    </message>
    <message>
        <source>Whom a privacy officer can ask about the study.</source>
        <translation>Wen Datenschutzbeauftragte zur Studie fragen können.</translation>
    </message>
    <message>
        <source>What to predict; all the labels by default.</source>
        <translation>Was vorhergesagt wird; standardmäßig alle Labels.</translation>
    </message>
    <message>
        <source>Deal the patients to N simulated sites, instead of one per hospital.</source>
        <translation>Die Patienten auf N simulierte Standorte verteilen, statt einem je Klinik.</translation>
    </message>
    <message>
        <source>The chance that a patient with the first label goes to site 1, or the second to site 2.</source>
        <translation>Die Wahrscheinlichkeit, dass ein Patient mit dem ersten Label an Standort 1 kommt, mit dem zweiten an Standort 2.</translation>
    </message>
    <message>
        <source>With ca-fedavg, how much of a site&apos;s weight comes from its context and not its size.</source>
        <translation>Bei ca-fedavg: wie viel vom Gewicht eines Standorts aus seinem Kontext statt aus seiner Größe kommt.</translation>
    </message>
    <message>
        <source>With async, how far a fresh update moves the model.</source>
        <translation>Bei async: wie weit ein frisches Update das Modell bewegt.</translation>
    </message>
    <message>
        <source>With async, drop an update more than N versions old; ten times the sites by default.</source>
        <translation>Bei async ein Update verwerfen, das mehr als N Versionen alt ist; standardmäßig das Zehnfache der Standorte.</translation>
    </message>
    <message>
        <source>Clip and noise each patient&apos;s gradient, each site&apos;s whole update, or nothing.</source>
        <translation>Den Gradienten jedes Patienten, das ganze Update jedes Standorts oder nichts begrenzen und verrauschen.</translation>
    </message>
    <message>
        <source>Hide each site&apos;s update in a masked sum, and share the noise.</source>
        <translation>Das Update jedes Standorts in einer maskierten Summe verbergen und das Rauschen aufteilen.</translation>
    </message>
    <message>
        <source>With secure sum, how many sites are trusted to add their noise; all by default.</source>
        <translation>Bei sicherer Summe: wie vielen Standorten vertraut wird, ihr Rauschen hinzuzufügen; standardmäßig allen.</translation>
    </message>
    <message>
        <source>The masking level of what the model sees.</source>
        <translation>Die Maskierungsstufe dessen, was das Modell sieht.</translation>
    </message>
    <message>
        <source>For images: the pretrained network to start from.</source>
        <translation>Für Bilder: das vortrainierte Netz, mit dem das Training beginnt.</translation>
    </message>
    <message>
        <source>For images: train a head on the frozen backbone, or also its last block, or all of it.</source>
        <translation>Für Bilder: nur einen Kopf auf dem eingefrorenen Netz trainieren, auch dessen letzten Block oder alles.</translation>
    </message>
    <message>
        <source>For images: the side in pixels that the model sees.</source>
        <translation>Für Bilder: die Kantenlänge in Pixeln, die das Modell sieht.</translation>
    </message>
    <message>
        <source>Copying the workspace</source>
        <translation>Arbeitsbereich wird kopiert</translation>
    </message>
    <message>
        <source>Telling patients apart</source>
        <translation>Patienten werden zugeordnet</translation>
    </message>
    <message>
        <source>Waiting for the workspace</source>
        <translation>Warten auf den Arbeitsbereich</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>beliebig viele</translation>
    </message>
    <message>
        <source>A patient opted out or was erased during the run, so it has ended.</source>
        <translation>Ein Patient hat während des Laufs widersprochen oder wurde gelöscht, daher ist der Lauf beendet.</translation>
    </message>
    <message>
        <source>%1 has room for a study of ε = %2 in its budget of %3, and this needs %4.</source>
        <translation>%1 hat in seinem Budget von %3 noch Platz für eine Studie mit ε = %2, nötig sind aber %4.</translation>
    </message>
    <message>
        <source>%1 has too little left of its budget for a study with this δ or sampling rate.</source>
        <translation>%1 hat für eine Studie mit diesem δ oder dieser Stichprobenrate zu wenig Budget übrig.</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Ethics reference</source>
        <translation>Ethikvotum</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>Predicts</source>
        <translation>Sagt vorher</translation>
    </message>
    <message>
        <source>Learns from</source>
        <translation>Lernt aus</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Combining</source>
        <translation>Zusammenführung</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>Schutz</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>Fragt nach</translation>
    </message>
    <message>
        <source>With earlier studies</source>
        <translation>Mit früheren Studien</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>How many patients there are, and how long, complex and varied their notes are.</source>
        <translation>Wie viele Patienten es gibt und wie lang, komplex und vielfältig ihre Notizen sind.</translation>
    </message>
    <message>
        <source>The clinical concepts in the notes, masked at level %1.</source>
        <translation>Die klinischen Konzepte der Notizen, maskiert auf Stufe %1.</translation>
    </message>
    <message>
        <source>The clinical concepts in the notes and any coded facts, masked at level %1.</source>
        <translation>Die klinischen Konzepte der Notizen und etwaiger kodierter Daten, maskiert auf Stufe %1.</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>Kohorte</translation>
    </message>
    <message>
        <source>Index date</source>
        <translation>Indexdatum</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Zeithorizont</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Stichtag</translation>
    </message>
    <message>
        <source>The words of the notes, masked at level %1.</source>
        <translation>Die Wörter der Notizen, maskiert auf Stufe %1.</translation>
    </message>
    <message>
        <source>Images, at %1 pixels square, through the pretrained network %2.</source>
        <translation>Bilder mit %1 Pixeln Kantenlänge, durch das vortrainierte Netz %2.</translation>
    </message>
    <message>
        <source>Logistic regression.</source>
        <translation>Logistische Regression.</translation>
    </message>
    <message>
        <source>A neural network with one hidden layer.</source>
        <translation>Ein neuronales Netz mit einer verborgenen Schicht.</translation>
    </message>
    <message>
        <source>A new head on the frozen network.</source>
        <translation>Ein neuer Kopf auf dem eingefrorenen Netz.</translation>
    </message>
    <message>
        <source>A new head, and the network&apos;s last block.</source>
        <translation>Ein neuer Kopf und der letzte Block des Netzes.</translation>
    </message>
    <message>
        <source>A new head, and the whole network.</source>
        <translation>Ein neuer Kopf und das ganze Netz.</translation>
    </message>
    <message>
        <source>Each site takes %1 steps, and sends %2 updates.</source>
        <translation>Jeder Standort macht %1 Schritte und sendet %2 Updates.</translation>
    </message>
    <message>
        <source>The sites&apos; updates are averaged, by the sites&apos; sizes.</source>
        <translation>Die Updates der Standorte werden nach deren Größe gemittelt.</translation>
    </message>
    <message>
        <source>The sites&apos; updates are masked, so that only their total can be read, and the sites share its noise.</source>
        <translation>Die Updates der Standorte werden verdeckt, sodass nur ihre Summe lesbar ist, und die Standorte teilen sich deren Rauschen.</translation>
    </message>
    <message>
        <source>Each patient&apos;s influence on a step is clipped to %1, and noise is added to every step.</source>
        <translation>Der Einfluss jedes Patienten auf einen Schritt wird auf %1 begrenzt, und jeder Schritt wird verrauscht.</translation>
    </message>
    <message>
        <source>Each site&apos;s whole update is clipped to %1, and noise is added to it.</source>
        <translation>Das ganze Update jedes Standorts wird auf %1 begrenzt und verrauscht.</translation>
    </message>
    <message>
        <source>None: nothing is clipped, and no noise is added.</source>
        <translation>Keiner: Nichts wird begrenzt und nichts verrauscht.</translation>
    </message>
    <message>
        <source>Logistic regression, or a network with one hidden layer.</source>
        <translation>Logistische Regression oder ein Netz mit einer verdeckten Schicht.</translation>
    </message>
    <message>
        <source>Other language</source>
        <translation>Andere Sprache</translation>
    </message>
    <message>
        <source>Unknown word that may be medical</source>
        <translation>Unbekanntes Wort, das medizinisch sein könnte</translation>
    </message>
    <message>
        <source>How updates are combined; ca-fedavg by default if the sites&apos; qualities are known, and else fedavg.</source>
        <translation>Wie Updates kombiniert werden; standardmäßig ca-fedavg, wenn die Qualität der Standorte bekannt ist, sonst fedavg.</translation>
    </message>
    <message>
        <source>Gradient steps at each site.</source>
        <translation>Gradientenschritte an jedem Standort.</translation>
    </message>
    <message>
        <source>Steps that a site takes for each update it sends.</source>
        <translation>Schritte, die ein Standort für jedes gesendete Update macht.</translation>
    </message>
    <message>
        <source>Each patient&apos;s chance of being in a step.</source>
        <translation>Die Wahrscheinlichkeit jedes Patienten, in einem Schritt vorzukommen.</translation>
    </message>
    <message>
        <source>The most that one patient&apos;s gradient can count for.</source>
        <translation>Wie viel der Gradient eines Patienten höchstens zählt.</translation>
    </message>
    <message>
        <source>The step size; by default it follows the noise.</source>
        <translation>Die Schrittweite; standardmäßig richtet sie sich nach dem Rauschen.</translation>
    </message>
    <message>
        <source>Which fifth of the patients is held out.</source>
        <translation>Welches Fünftel der Patienten zum Testen zurückbleibt.</translation>
    </message>
    <message>
        <source>Where to train.</source>
        <translation>Wo trainiert wird.</translation>
    </message>
    <message>
        <source>Makes a rehearsal repeatable; 0 by default.</source>
        <translation>Macht einen Probelauf wiederholbar; standardmäßig 0.</translation>
    </message>
    <message>
        <source>Let near concepts share what is learnt, and start each label from its name.</source>
        <translation>Nahe Konzepte teilen das Gelernte, und jedes Label beginnt bei seinem Namen.</translation>
    </message>
    <message>
        <source>Will joining pay?</source>
        <translation>Lohnt sich die Teilnahme?</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit der Schätzung</translation>
    </message>
    <message>
        <source>Labels described as</source>
        <translation>Beschreibung der Labels</translation>
    </message>
    <message>
        <source>Evaluation of a model</source>
        <translation>Bewertung eines Modells</translation>
    </message>
    <message>
        <source>If the model&apos;s AUROC is 0.9, expect a 95% interval from about %1 to %2, and a figure for %3 of its %4 labels.</source>
        <translation>Bei einer AUROC von 0,9 ist ein 95%-Intervall von etwa %1 bis %2 zu erwarten, und ein Wert für %3 der %4 Labels.</translation>
    </message>
    <message>
        <source>The noise will probably hide the AUROC of every label: there are too few cases to score at this ε.</source>
        <translation>Das Rauschen wird wohl die AUROC jedes Labels verdecken: Für dieses ε gibt es zu wenige Fälle.</translation>
    </message>
    <message>
        <source>No patient here has any of the model&apos;s labels: %1.</source>
        <translation>Kein Patient hier hat eines der Labels des Modells: %1.</translation>
    </message>
    <message>
        <source>Adapting the model at each site</source>
        <translation>Modell wird an jedem Standort angepasst</translation>
    </message>
    <message>
        <source>Learning from this hospital&apos;s patients</source>
        <translation>Lernen aus den Patienten dieses Krankenhauses</translation>
    </message>
    <message>
        <source>Rehearsing on this hospital&apos;s patients</source>
        <translation>Probelauf mit den Patienten dieses Krankenhauses</translation>
    </message>
    <message>
        <source>Measuring the model</source>
        <translation>Modell wird gemessen</translation>
    </message>
    <message>
        <source>%1 and %2 hold some of the same notes or images, whose patients would pay twice.</source>
        <extracomment>{} and {} hold some of the same notes or images, whose patients would pay twice. Erase one of the imports. Nothing was spent.</extracomment>
        <translation>%1 und %2 enthalten zum Teil dieselben Notizen oder Bilder, deren Patienten doppelt bezahlen würden.</translation>
    </message>
    <message>
        <source>%1 can be tuned further.</source>
        <extracomment>tuning must be head for a transformer. {} can be tuned further.</extracomment>
        <translation>Weitergehend trainieren lassen sich: %1.</translation>
    </message>
    <message>
        <source>%1 cannot be downloaded from %2: %3</source>
        <translation>%1 kann nicht von %2 heruntergeladen werden: %3</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>%1 kann nicht gestartet werden: %2</translation>
    </message>
    <message>
        <source>%1 cannot pay for it from its privacy budget.</source>
        <translation>%1 kann das nicht aus dem Datenschutzbudget bezahlen.</translation>
    </message>
    <message>
        <source>%1 cannot take a value of this kind.</source>
        <translation>%1 kann keinen Wert dieser Art annehmen.</translation>
    </message>
    <message>
        <source>%1 could not make the PDF: %2</source>
        <translation>%1 konnte die PDF-Datei nicht erstellen: %2</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <extracomment>{} does not answer. A firewall may be in the way, or you may need a proxy.</extracomment>
        <translation>%1 antwortet nicht.</translation>
    </message>
    <message>
        <source>%1 does not match its checksum.</source>
        <translation>%1 stimmt nicht mit der Prüfsumme überein.</translation>
    </message>
    <message>
        <source>%1 exists and is not %2, so it stays as it is.</source>
        <extracomment>{} exists and is not {}, so it stays as it is. Choose another name.</extracomment>
        <translation>%1 existiert, ist aber nicht %2 und bleibt daher unverändert.</translation>
    </message>
    <message>
        <source>%1 exists, and a backup never replaces a file.</source>
        <extracomment>{}{}{}{} exists, and a backup never replaces a file. Choose another name.</extracomment>
        <translation>%1 existiert bereits, und eine Sicherung ersetzt nie eine Datei.</translation>
    </message>
    <message>
        <source>%1 has declined.</source>
        <translation>%1 hat abgelehnt.</translation>
    </message>
    <message>
        <source>%1 has no effect unless %2.</source>
        <translation>%1 wirkt nur, wenn %2.</translation>
    </message>
    <message>
        <source>%1 has not answered.</source>
        <translation>%1 hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>%1 has the shape %2, but config.json implies %3.</source>
        <translation>%1 hat die Form %2, aus config.json folgt aber %3.</translation>
    </message>
    <message>
        <source>%1 has the shape %2, where the other tensors imply %3.</source>
        <translation>%1 hat die Form %2, aus den anderen Tensoren folgt aber %3.</translation>
    </message>
    <message>
        <source>%1 holds a number that cannot be right.</source>
        <translation>%1 enthält eine Zahl, die nicht stimmen kann.</translation>
    </message>
    <message>
        <source>%1 is a member already.</source>
        <extracomment>{} is a member already. To give the name to another key, revoke it first.</extracomment>
        <translation>%1 ist bereits Mitglied.</translation>
    </message>
    <message>
        <source>%1 is a researcher here.</source>
        <extracomment>{} is a researcher here. Only a reviewer or an officer may read or review patients&apos; records.</extracomment>
        <translation>%1 hat hier die Rolle „Forschende“.</translation>
    </message>
    <message>
        <source>%1 is a reviewer here.</source>
        <extracomment>{} is a reviewer here. Only a researcher or an officer may run a study.</extracomment>
        <translation>%1 hat hier die Rolle „Prüfende“.</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, which is the limit.</source>
        <translation>%1 überschreitet die Obergrenze von %2 MB.</translation>
    </message>
    <message>
        <source>%1 is larger than 8 GB, which is the limit.</source>
        <translation>%1 überschreitet die Obergrenze von 8 GB.</translation>
    </message>
    <message>
        <source>%1 is listed, but missing.</source>
        <translation>%1 ist aufgeführt, fehlt aber.</translation>
    </message>
    <message>
        <source>%1 is not a convolution.</source>
        <translation>%1 ist keine Faltung.</translation>
    </message>
    <message>
        <source>%1 is not a site of this federation.</source>
        <translation>%1 ist kein Standort dieses Verbunds.</translation>
    </message>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1 antwortet gerade nicht.</translation>
    </message>
    <message>
        <source>%1 is set twice.</source>
        <extracomment>{} is set twice. Put a semicolon between links.</extracomment>
        <translation>%1 ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>%1 is waiting for its officer.</source>
        <translation>%1 wartet auf die eigenen Beauftragten.</translation>
    </message>
    <message>
        <source>%1 may take at most %2 bytes.</source>
        <translation>%1 darf höchstens %2 Bytes umfassen.</translation>
    </message>
    <message>
        <source>%1 more are missing.</source>
        <translation>%1 weitere fehlen.</translation>
    </message>
    <message>
        <source>%1 must be %2, not &quot;%3&quot;.</source>
        <translation>%1 muss %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 must be 1 to %2 printable characters.</source>
        <translation>%1 muss aus 1 bis %2 druckbaren Zeichen bestehen.</translation>
    </message>
    <message>
        <source>%1 must be a host and a port, such as hub.example.org:7443.</source>
        <translation>%1 muss aus Host und Port bestehen, etwa hub.example.org:7443.</translation>
    </message>
    <message>
        <source>%1 must be a number above 0.</source>
        <translation>%1 muss eine Zahl über 0 sein.</translation>
    </message>
    <message>
        <source>%1 must be at least %2 and below 1, not %3.</source>
        <translation>%1 muss mindestens %2 und kleiner als 1 sein, nicht %3.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>%1 muss einer der Werte %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1 must be three numbers.</source>
        <translation>%1 muss aus drei Zahlen bestehen.</translation>
    </message>
    <message>
        <source>%1 must be true or false, not &quot;%2&quot;.</source>
        <translation>%1 muss true oder false sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 needs a FedCliMask hub.</source>
        <extracomment>{}{} needs a FedCliMask hub. A relayed run has ca-fedavg or fedavg.</extracomment>
        <translation>%1 braucht einen FedCliMask-Hub.</translation>
    </message>
    <message>
        <source>%1 needs a value such as %2=%3.</source>
        <translation>%1 braucht einen Wert wie %2=%3.</translation>
    </message>
    <message>
        <source>%1 of %2 nodes answered as sites.</source>
        <extracomment>{} of {} nodes answered as sites. Their own logs name the cause.</extracomment>
        <translation>%1 von %2 Knoten haben als Standorte geantwortet.</translation>
    </message>
    <message>
        <source>%1 refuses a request: %2.</source>
        <translation>%1 lehnt eine Anfrage ab: %2.</translation>
    </message>
    <message>
        <source>%1 trained this model, so its patients are no test of it.</source>
        <translation>%1 hat dieses Modell trainiert, daher taugen die Patienten dort nicht als Test dafür.</translation>
    </message>
    <message>
        <source>%1 was already read from %2.</source>
        <extracomment>{}: {} was already read from {}. Give one copy of one release.</extracomment>
        <translation>%1 wurde bereits aus %2 gelesen.</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1: Das Schreiben ist nicht möglich: %2</translation>
    </message>
    <message>
        <source>%1To search the notes for the words, write: mentions &quot;%2&quot;</source>
        <extracomment>The vocabulary has no &quot;{}&quot;. {}To search the notes for the words, write: mentions &quot;{}&quot;</extracomment>
        <translation>%1Um die Notizen nach den Wörtern zu durchsuchen, schreiben Sie: mentions &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1&quot; is not a known encoding.</source>
        <extracomment>{}{}{}{}&quot; is not a known encoding. Examples: UTF-8, windows-1252, UTF-16LE.</extracomment>
        <translation>%1&quot; ist keine bekannte Zeichenkodierung.</translation>
    </message>
    <message>
        <source>A charge cannot be part of another change, which might yet be undone.</source>
        <translation>Eine Buchung kann nicht Teil einer anderen Änderung sein, die noch rückgängig gemacht werden könnte.</translation>
    </message>
    <message>
        <source>A cohort is chosen from notes and codes, so not for a study of images.</source>
        <translation>Eine Kohorte wird anhand von Notizen und Codes gewählt, also nicht für eine Studie mit Bildern.</translation>
    </message>
    <message>
        <source>A count, by rules that cannot be read.</source>
        <translation>Eine Zählung nach Regeln, die sich nicht lesen lassen.</translation>
    </message>
    <message>
        <source>A criterion can have at most %1 characters.</source>
        <translation>Ein Kriterium darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A criterion needs some words, and at most %1 characters.</source>
        <translation>Ein Kriterium braucht einen Wortlaut von höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>A field is missing or of the wrong kind.</source>
        <translation>Ein Feld fehlt oder ist von der falschen Art.</translation>
    </message>
    <message>
        <source>A figure is of the curve, so it needs an index, an outcome and a horizon.</source>
        <translation>Eine Abbildung zeigt die Kurve und braucht daher ein Indexdatum, einen Endpunkt und einen Zeithorizont.</translation>
    </message>
    <message>
        <source>A fingerprint has 64 digits, 0 to 9 and a to f.</source>
        <extracomment>A fingerprint has 64 digits, 0 to 9 and a to f. The other site sees its own on its Federation page. The command for it is `site check`.</extracomment>
        <translation>Ein Fingerabdruck hat 64 Stellen aus 0 bis 9 und a bis f.</translation>
    </message>
    <message>
        <source>A firewall may be in the way, or you may need a proxy.</source>
        <extracomment>{} does not answer. A firewall may be in the way, or you may need a proxy.</extracomment>
        <translation>Vielleicht ist eine Firewall im Weg, oder Sie brauchen einen Proxy.</translation>
    </message>
    <message>
        <source>A horizon needs an outcome.</source>
        <translation>Ein Zeithorizont braucht einen Endpunkt.</translation>
    </message>
    <message>
        <source>A hospital needs a name that no other has.</source>
        <translation>Eine Klinik braucht einen Namen, den keine andere hat.</translation>
    </message>
    <message>
        <source>A hospital to be charged is not in this workspace.</source>
        <extracomment>A hospital to be charged is not in this workspace. Was it renamed? Nothing was spent.</extracomment>
        <translation>Eine Klinik, die belastet werden soll, ist nicht in diesem Arbeitsbereich.</translation>
    </message>
    <message>
        <source>A hospital was added or renamed meanwhile.</source>
        <extracomment>A hospital was added or renamed meanwhile. Try again.</extracomment>
        <translation>Inzwischen wurde eine Klinik hinzugefügt oder umbenannt.</translation>
    </message>
    <message>
        <source>A key or a certificate is damaged.</source>
        <translation>Ein Schlüssel oder ein Zertifikat ist beschädigt.</translation>
    </message>
    <message>
        <source>A link is local, munich or tokyo, or has %1.</source>
        <extracomment>&quot;{}&quot; is not understood. A link is local, munich or tokyo, or has {}.</extracomment>
        <translation>Eine Verbindung ist local, munich oder tokyo oder hat %1.</translation>
    </message>
    <message>
        <source>A link is such as &quot;latency=275ms jitter=75ms bandwidth=20Mbit/s loss=1% drops-after=10 returns-in=5s&quot;.</source>
        <extracomment>Simulated links, which the sites take in turn. A link is such as &quot;latency=275ms jitter=75ms bandwidth=20Mbit/s loss=1% drops-after=10 returns-in=5s&quot;.</extracomment>
        <translation>Ein Beispiel: &quot;latency=275ms jitter=75ms bandwidth=20Mbit/s loss=1% drops-after=10 returns-in=5s&quot;.</translation>
    </message>
    <message>
        <source>A message is damaged, or is from another version of FedCliMask.</source>
        <translation>Eine Nachricht ist beschädigt oder stammt aus einer anderen Version von FedCliMask.</translation>
    </message>
    <message>
        <source>A message is from a later version of FedCliMask.</source>
        <translation>Eine Nachricht stammt aus einer neueren Version von FedCliMask.</translation>
    </message>
    <message>
        <source>A message is larger than the %1 bytes allowed.</source>
        <translation>Eine Nachricht ist größer als die erlaubten %1 Bytes.</translation>
    </message>
    <message>
        <source>A message is nested more than 16 levels deep.</source>
        <translation>Eine Nachricht ist mehr als 16 Ebenen tief verschachtelt.</translation>
    </message>
    <message>
        <source>A period is a number and a unit, such as 30 days or 5 years.</source>
        <translation>Ein Zeitraum besteht aus Zahl und Einheit, etwa „30 days“ oder „5 years“.</translation>
    </message>
    <message>
        <source>A picture cannot be packed:</source>
        <translation>Ein Bild kann nicht gepackt werden:</translation>
    </message>
    <message>
        <source>A profile or a count is always noised.</source>
        <translation>Ein Profil oder eine Zählung wird immer verrauscht.</translation>
    </message>
    <message>
        <source>A profile or a count is of notes.</source>
        <translation>Ein Profil oder eine Zählung bezieht sich auf Notizen.</translation>
    </message>
    <message>
        <source>A real run must be charged to a ledger, and draw secret noise.</source>
        <translation>Ein echter Lauf muss in einem Budgetbuch verbucht werden und geheimes Rauschen ziehen.</translation>
    </message>
    <message>
        <source>A real run needs a ledger to charge.</source>
        <translation>Ein echter Lauf braucht ein Budgetbuch, in dem er verbucht wird.</translation>
    </message>
    <message>
        <source>A real run starts only once someone has confirmed that no two of them are of the same person.</source>
        <extracomment>Some records have no patient id, so each counts as a patient. A real run starts only once someone has confirmed that no two of them are of the same person.</extracomment>
        <translation>Ein echter Lauf beginnt erst, wenn jemand bestätigt hat, dass keine zwei davon zur selben Person gehören.</translation>
    </message>
    <message>
        <source>A reason can have at most %1 characters.</source>
        <translation>Eine Begründung darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A rehearsal stays on one computer: a study across computers is always real.</source>
        <translation>Ein Probelauf bleibt auf einem Rechner: Eine Studie über mehrere Rechner ist immer echt.</translation>
    </message>
    <message>
        <source>A relayed run has ca-fedavg or fedavg.</source>
        <extracomment>{}{} needs a FedCliMask hub. A relayed run has ca-fedavg or fedavg.</extracomment>
        <translation>Ein weitergeleiteter Lauf verwendet ca-fedavg oder fedavg.</translation>
    </message>
    <message>
        <source>A rule can be nested at most %1 deep.</source>
        <translation>Eine Regel darf höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>A rule can have at most %1 characters.</source>
        <translation>Eine Regel darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A second file of labels is for notes.</source>
        <extracomment>A second file of labels is for notes. Images take theirs from the table that lists them.</extracomment>
        <translation>Eine zweite Datei mit Labels ist für Notizen gedacht.</translation>
    </message>
    <message>
        <source>A secure sum needs a hub, whose sites can pin one another&apos;s certificates.</source>
        <translation>Eine sichere Summe braucht einen Hub, dessen Standorte gegenseitig ihre Zertifikate hinterlegen können.</translation>
    </message>
    <message>
        <source>A secure sum needs the fingerprint of %1, from them and not from the hub.</source>
        <translation>Eine sichere Summe braucht den Fingerabdruck von %1, direkt von dort und nicht vom Hub.</translation>
    </message>
    <message>
        <source>A site serves one hospital.</source>
        <extracomment>A site serves one hospital. Give hospital as one of: {}{}.</extracomment>
        <translation>Ein Standort dient genau einer Klinik.</translation>
    </message>
    <message>
        <source>A site&apos;s key for the secure sum is not valid.</source>
        <translation>Der Schlüssel eines Standorts für die sichere Summe ist ungültig.</translation>
    </message>
    <message>
        <source>A site&apos;s weight comes from its size, and %1% from how rich its records are.</source>
        <extracomment>The sites&apos; updates are averaged. A site&apos;s weight comes from its size, and {}% from how rich its records are.</extracomment>
        <translation>Das Gewicht eines Standorts folgt aus seiner Größe und zu %1% daraus, wie reichhaltig seine Akten sind.</translation>
    </message>
    <message>
        <source>A study</source>
        <translation>Eine Studie</translation>
    </message>
    <message>
        <source>A study may have at most %1 patients.</source>
        <translation>Eine Studie darf höchstens %1 Patienten haben.</translation>
    </message>
    <message>
        <source>A study may take at most 2 MiB.</source>
        <translation>Eine Studie darf höchstens 2 MiB umfassen.</translation>
    </message>
    <message>
        <source>A study with an outcome predicts that alone, so it names no labels.</source>
        <translation>Eine Studie mit Endpunkt sagt nur diesen vorher und nennt daher keine Labels.</translation>
    </message>
    <message>
        <source>A study&apos;s settings cannot hold control characters.</source>
        <translation>Die Einstellungen einer Studie dürfen keine Steuerzeichen enthalten.</translation>
    </message>
    <message>
        <source>A table can have at most %1 rows.</source>
        <translation>Eine Tabelle darf höchstens %1 Zeilen haben.</translation>
    </message>
    <message>
        <source>A table may be of at most %1 patients.</source>
        <translation>Eine Tabelle darf höchstens %1 Patienten umfassen.</translation>
    </message>
    <message>
        <source>A table of terms starts with a row of column names, such as: term, parent, synonyms, id.</source>
        <extracomment>{}{}{}{}{}: no column is called &quot;term&quot;. A table of terms starts with a row of column names, such as: term, parent, synonyms, id.</extracomment>
        <translation>Eine Tabelle von Begriffen beginnt mit einer Zeile von Spaltennamen, etwa: term, parent, synonyms, id.</translation>
    </message>
    <message>
        <source>A temporary folder for the demo cannot be made: %1</source>
        <translation>Für die Demo kann kein temporärer Ordner angelegt werden: %1</translation>
    </message>
    <message>
        <source>A term can have one meaning.</source>
        <extracomment>{}: &quot;{}&quot; already means &quot;{}&quot; ({}). A term can have one meaning.</extracomment>
        <translation>Ein Begriff kann nur eine Bedeutung haben.</translation>
    </message>
    <message>
        <source>A trial can have at most %1 %2.</source>
        <translation>Eine klinische Prüfung darf höchstens %1 %2 haben.</translation>
    </message>
    <message>
        <source>A trial can have at most %1 criteria.</source>
        <translation>Eine klinische Prüfung darf höchstens %1 Kriterien haben.</translation>
    </message>
    <message>
        <source>A trial named &quot;%1&quot; is already here, with other criteria.</source>
        <extracomment>A trial named &quot;{}&quot; is already here, with other criteria. Rename, replace or remove it first. Nothing was added.</extracomment>
        <translation>Eine klinische Prüfung namens „%1“ gibt es hier bereits, mit anderen Kriterien.</translation>
    </message>
    <message>
        <source>A trial needs a name, on one line.</source>
        <translation>Eine klinische Prüfung braucht einen einzeiligen Namen.</translation>
    </message>
    <message>
        <source>A trial needs at least one criterion.</source>
        <translation>Eine klinische Prüfung braucht mindestens ein Kriterium.</translation>
    </message>
    <message>
        <source>A workspace can have at most %1 passphrases.</source>
        <translation>Ein Arbeitsbereich darf höchstens %1 Passphrasen haben.</translation>
    </message>
    <message>
        <source>A workspace needs an officer.</source>
        <extracomment>A workspace needs an officer. Make someone else one first.</extracomment>
        <translation>Ein Arbeitsbereich braucht eine Person mit der Rolle „Beauftragte“.</translation>
    </message>
    <message>
        <source>A workspace that holds only images needs no telling.</source>
        <extracomment>Concepts with their ancestors, the masked text&apos;s words, or the images. A workspace that holds only images needs no telling.</extracomment>
        <translation>Enthält der Arbeitsbereich nur Bilder, ist keine Angabe nötig.</translation>
    </message>
    <message>
        <source>ABUSE</source>
        <translation>Misshandlung</translation>
    </message>
    <message>
        <source>ACCOUNT</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>Anschrift</translation>
    </message>
    <message>
        <source>AGE_OVER_89</source>
        <translation>Alter über 89</translation>
    </message>
    <message>
        <source>Add a column &quot;kind&quot; with condition, observation, medication, procedure, allergy, encounter or death, or put that word in the file&apos;s name.</source>
        <extracomment>nothing says what kind of fact this is. Add a column &quot;kind&quot; with condition, observation, medication, procedure, allergy, encounter or death, or put that word in the file&apos;s name.</extracomment>
        <translation>Fügen Sie eine Spalte „kind“ mit condition, observation, medication, procedure, allergy, encounter oder death hinzu, oder nehmen Sie das Wort in den Dateinamen auf.</translation>
    </message>
    <message>
        <source>Add patients.</source>
        <translation>Fügen Sie Patienten hinzu.</translation>
    </message>
    <message>
        <source>Adding German and Japanese terms</source>
        <translation>Deutsche und japanische Begriffe werden hinzugefügt</translation>
    </message>
    <message>
        <source>Adding an ontology</source>
        <translation>Eine Ontologie wird hinzugefügt</translation>
    </message>
    <message>
        <source>Adding clinical terms</source>
        <translation>Klinische Begriffe werden hinzugefügt</translation>
    </message>
    <message>
        <source>Against one curious site ε is %1, and if no other site can be trusted it is %2.</source>
        <extracomment>With secure sum, ε = {} holds only if {} sites add their noise and keep it secret. Against one curious site ε is {}, and if no other site can be trusted it is {}.</extracomment>
        <translation>Gegenüber einem neugierigen Standort ist ε %1, und wenn keinem anderen zu trauen ist, %2.</translation>
    </message>
    <message>
        <source>Alone, and without noise, this hospital reaches an AUROC of %1.</source>
        <extracomment>{} Alone, and without noise, this hospital reaches an AUROC of {}. If the other sites are like it, the study&apos;s model should reach about {}.</extracomment>
        <translation>Allein und ohne Rauschen erreicht dieses Krankenhaus eine AUROC von %1.</translation>
    </message>
    <message>
        <source>An audit can refute a claim, but never prove it.</source>
        <extracomment>That is within the claim. An audit can refute a claim, but never prove it.</extracomment>
        <translation>Ein Audit kann eine Behauptung widerlegen, aber nie beweisen.</translation>
    </message>
    <message>
        <source>An earlier import withdrew it.</source>
        <translation>Ein früherer Import hat den Eintrag zurückgezogen.</translation>
    </message>
    <message>
        <source>An image that is needed has been erased from the workspace.</source>
        <translation>Ein benötigtes Bild wurde aus dem Arbeitsbereich gelöscht.</translation>
    </message>
    <message>
        <source>An invitation allows nothing but joining.</source>
        <translation>Eine Einladung erlaubt nur den Beitritt.</translation>
    </message>
    <message>
        <source>An operator stopped it.</source>
        <translation>Eine Studienleitung hat den Lauf gestoppt.</translation>
    </message>
    <message>
        <source>An outcome needs an index, from which it is counted, and a horizon, such as 30 days.</source>
        <translation>Ein Endpunkt braucht ein Indexdatum, ab dem gezählt wird, und einen Zeithorizont wie „30 days“.</translation>
    </message>
    <message>
        <source>Another document replaces it.</source>
        <translation>Ein anderes Dokument ersetzt den Eintrag.</translation>
    </message>
    <message>
        <source>Another message cancels or replaces it.</source>
        <translation>Eine andere Nachricht storniert oder ersetzt den Eintrag.</translation>
    </message>
    <message>
        <source>Another program has answered in this study, or ended it, meanwhile.</source>
        <translation>Ein anderes Programm hat inzwischen in dieser Studie geantwortet oder sie beendet.</translation>
    </message>
    <message>
        <source>Another program has changed the size of this workspace&apos;s pages, so it cannot be encrypted.</source>
        <translation>Ein anderes Programm hat die Seitengröße dieses Arbeitsbereichs geändert, daher kann er nicht verschlüsselt werden.</translation>
    </message>
    <message>
        <source>Another program has changed this workspace&apos;s vocabulary.</source>
        <extracomment>Another program has changed this workspace&apos;s vocabulary. Open the workspace again.</extracomment>
        <translation>Ein anderes Programm hat das Vokabular dieses Arbeitsbereichs geändert.</translation>
    </message>
    <message>
        <source>Another program is this workspace&apos;s site already.</source>
        <translation>Ein anderes Programm ist bereits der Standort dieses Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>Another resource withdraws or replaces it.</source>
        <translation>Eine andere Ressource zieht den Eintrag zurück oder ersetzt ihn.</translation>
    </message>
    <message>
        <source>Another site&apos;s key for the secure sum is not valid.</source>
        <translation>Der Schlüssel eines anderen Standorts für die sichere Summe ist ungültig.</translation>
    </message>
    <message>
        <source>Another trial is named &quot;%1&quot;.</source>
        <translation>Eine andere klinische Prüfung heißt bereits „%1“.</translation>
    </message>
    <message>
        <source>Approve or hold back every note of the sample first.</source>
        <translation>Geben Sie zuerst jede Notiz der Stichprobe frei oder halten Sie sie zurück.</translation>
    </message>
    <message>
        <source>Approving notes</source>
        <translation>Notizen werden freigegeben</translation>
    </message>
    <message>
        <source>Ask for a new invitation.</source>
        <extracomment>This member&apos;s certificate expired on {}. Ask for a new invitation.</extracomment>
        <translation>Bitten Sie um eine neue Einladung.</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <extracomment>The invitation has expired. Ask for a new one.</extracomment>
        <translation>Bitten Sie um eine neue.</translation>
    </message>
    <message>
        <source>Ask the hub&apos;s administrator for the file again.</source>
        <extracomment>{}: not an invitation. Ask the hub&apos;s administrator for the file again.</extracomment>
        <translation>Bitten Sie die Administration des Hubs erneut um die Datei.</translation>
    </message>
    <message>
        <source>At level 3 every concept is a placeholder, so a model over concepts will learn almost nothing.</source>
        <extracomment>At level 3 every concept is a placeholder, so a model over concepts will learn almost nothing. Lower the level, or use word features.</extracomment>
        <translation>Auf Stufe 3 ist jedes Konzept ein Platzhalter, sodass ein Modell über Konzepte fast nichts lernt.</translation>
    </message>
    <message>
        <source>At this sampling rate, many patients will be in no step at all.</source>
        <extracomment>At this sampling rate, many patients will be in no step at all. Raise the rate or the number of steps.</extracomment>
        <translation>Bei dieser Stichprobenrate kommen viele Patienten in keinem Schritt vor.</translation>
    </message>
    <message>
        <source>At ε = %1 the noise will drown most of what these patients can teach, and the model may learn nothing.</source>
        <extracomment>At ε = {} the noise will drown most of what these patients can teach, and the model may learn nothing. {}{}</extracomment>
        <translation>Bei ε = %1 überdeckt das Rauschen das meiste, was diese Patienten lehren können, und das Modell lernt womöglich nichts.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Angriff läuft</translation>
    </message>
    <message>
        <source>Both need the same release of FedCliMask, and one after 0.1.0, whose ε did not hold.</source>
        <extracomment>The hub and this member speak versions {} and {} of the protocol. Both need the same release of FedCliMask, and one after 0.1.0, whose ε did not hold.</extracomment>
        <translation>Beide brauchen dieselbe Version von FedCliMask, und zwar eine neuere als 0.1.0, deren ε nicht eingehalten wurde.</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>CUSTODY</source>
        <translation>Haft</translation>
    </message>
    <message>
        <source>Check the address, or whether you need a proxy.</source>
        <extracomment>The name {} is not known here. Check the address, or whether you need a proxy.</extracomment>
        <translation>Prüfen Sie die Adresse und ob Sie einen Proxy brauchen.</translation>
    </message>
    <message>
        <source>Check the clocks of both computers.</source>
        <extracomment>The hub&apos;s certificate is not valid at this time. Check the clocks of both computers.</extracomment>
        <translation>Prüfen Sie die Uhren beider Rechner.</translation>
    </message>
    <message>
        <source>Checking approvals</source>
        <translation>Freigaben werden geprüft</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <extracomment>{} exists and is not {}, so it stays as it is. Choose another name.</extracomment>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <extracomment>That passphrase cannot be used here. Choose another.</extracomment>
        <translation>Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>Choose one for token classification (NER).</source>
        <extracomment>the model has no labels. Choose one for token classification (NER).</extracomment>
        <translation>Wählen Sie eines für Token-Klassifikation (NER).</translation>
    </message>
    <message>
        <source>Choose patient-level privacy for anything that will be shared.</source>
        <extracomment>Without privacy, the model and the sites&apos; messages can give away who took part. Choose patient-level privacy for anything that will be shared.</extracomment>
        <translation>Wählen Sie für alles, was geteilt wird, den Schutz je Patient.</translation>
    </message>
    <message>
        <source>Choosing parents</source>
        <translation>Oberbegriffe werden gewählt</translation>
    </message>
    <message>
        <source>Coded facts</source>
        <translation>Kodierte Daten</translation>
    </message>
    <message>
        <source>Concepts from the notes and the coded facts until each one&apos;s date, or from the notes alone.</source>
        <translation>Konzepte aus den Notizen und den kodierten Daten bis zum Datum der jeweiligen Notiz, oder nur aus den Notizen.</translation>
    </message>
    <message>
        <source>Concepts with their ancestors, the masked text&apos;s words, or the images.</source>
        <extracomment>Concepts with their ancestors, the masked text&apos;s words, or the images. A workspace that holds only images needs no telling.</extracomment>
        <translation>Konzepte mit ihren Oberbegriffen, die Wörter des maskierten Textes oder die Bilder.</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>Mit %1 verbunden.</translation>
    </message>
    <message>
        <source>Context α must be between 0 and 1, not %1.</source>
        <translation>Kontext-α muss zwischen 0 und 1 liegen, nicht bei %1.</translation>
    </message>
    <message>
        <source>Convert it first, as dcmconv +te does.</source>
        <extracomment>It is deflated DICOM, which is not read. Convert it first, as dcmconv +te does.</extracomment>
        <translation>Konvertieren Sie die Datei zuerst, etwa mit dcmconv +te.</translation>
    </message>
    <message>
        <source>Convert it first, as gdcmconv does.</source>
        <extracomment>It is DICOM with JPEG 2000, which is not read. Convert it first, as gdcmconv does. Its option is --raw.</extracomment>
        <translation>Konvertieren Sie die Datei zuerst, etwa mit gdcmconv.</translation>
    </message>
    <message>
        <source>Correct it, or read no ages.</source>
        <extracomment>column &quot;{}&quot; does not hold an age of 0 to 130 years. Correct it, or read no ages. The option for that is --column age=</extracomment>
        <translation>Korrigieren Sie die Angabe, oder lesen Sie kein Alter ein.</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>DEVICE_ID</source>
        <translation>Gerätekennung</translation>
    </message>
    <message>
        <source>Download it, or give the folder of a copy.</source>
        <extracomment>The backbone {} is not on this computer. Download it, or give the folder of a copy. The command is `fedclimask backbone download {}`.</extracomment>
        <translation>Laden Sie es herunter, oder geben Sie den Ordner einer Kopie an.</translation>
    </message>
    <message>
        <source>Download the study with all its fields.</source>
        <extracomment>It has no eligibilityCriteria. Download the study with all its fields.</extracomment>
        <translation>Laden Sie die Studie mit allen Feldern herunter.</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>Draw secret noise, spend the hospitals&apos; budgets, and report only noised figures.</source>
        <translation>Geheimes Rauschen ziehen, die Budgets der Kliniken verbrauchen und nur verrauschte Zahlen berichten.</translation>
    </message>
    <message>
        <source>EMAIL</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>ETHNICITY</source>
        <translation>ethnische Herkunft</translation>
    </message>
    <message>
        <source>Each is taken for one person, who counts once in all.</source>
        <extracomment>Some patient ids occur at several hospitals. Each is taken for one person, who counts once in all. If the hospitals number their patients separately, confirm that.</extracomment>
        <translation>Jede gilt als eine Person, die insgesamt einmal zählt.</translation>
    </message>
    <message>
        <source>Each patient&apos;s index date: the first day of an event, such as &apos;had discharge&apos;.</source>
        <extracomment>Each patient&apos;s index date: the first day of an event, such as &apos;had discharge&apos;. Features come only from before it.</extracomment>
        <translation>Das Indexdatum jedes Patienten: der erste Tag eines Ereignisses wie „had discharge“.</translation>
    </message>
    <message>
        <source>Each site takes %1 steps, each on a random %2% of its patients, and sends %3 updates.</source>
        <translation>Jeder Standort macht %1 Schritte, jeden mit zufälligen %2% seiner Patienten, und sendet %3 Updates.</translation>
    </message>
    <message>
        <source>Each update is mixed into the model as it arrives, and counts for up to %1% of it.</source>
        <translation>Jedes Update wird beim Eintreffen in das Modell gemischt und macht bis zu %1% davon aus.</translation>
    </message>
    <message>
        <source>Encrypting the workspace</source>
        <translation>Arbeitsbereich wird verschlüsselt</translation>
    </message>
    <message>
        <source>Erase one of the imports.</source>
        <extracomment>{} and {} hold some of the same notes or images, whose patients would pay twice. Erase one of the imports. Nothing was spent.</extracomment>
        <translation>Löschen Sie einen der Importe.</translation>
    </message>
    <message>
        <source>Erase that import and import it again, naming the column of patient ids.</source>
        <extracomment>Some {}s from {} have no patient id, so ε would protect a {} and not a person. Erase that import and import it again, naming the column of patient ids. Or, if no two of them are of the same person, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --each-{}-a-patient`. Nothing was spent.</extracomment>
        <translation>Löschen Sie diesen Import, importieren Sie ihn erneut und geben Sie dabei die Spalte der Patienten-IDs an.</translation>
    </message>
    <message>
        <source>Erasing notes</source>
        <translation>Notizen werden gelöscht</translation>
    </message>
    <message>
        <source>Every site of the federation trained this model.</source>
        <extracomment>Every site of the federation trained this model. Invite another to evaluate it.</extracomment>
        <translation>Jeder Standort des Verbunds hat dieses Modell trainiert.</translation>
    </message>
    <message>
        <source>Examples: UTF-8, windows-1252, UTF-16LE.</source>
        <extracomment>{}{}{}{}&quot; is not a known encoding. Examples: UTF-8, windows-1252, UTF-16LE.</extracomment>
        <translation>Beispiele: UTF-8, windows-1252, UTF-16LE.</translation>
    </message>
    <message>
        <source>Expected %1 at &quot;%2&quot;.</source>
        <translation>Bei „%2“ wird %1 erwartet.</translation>
    </message>
    <message>
        <source>Expected %1 at the end.</source>
        <translation>Am Ende wird %1 erwartet.</translation>
    </message>
    <message>
        <source>Export that column as text.</source>
        <extracomment>the id in column &quot;{}&quot; is in exponent notation, so digits may be lost. Export that column as text.</extracomment>
        <translation>Exportieren Sie diese Spalte als Text.</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Export läuft</translation>
    </message>
    <message>
        <source>FACILITY</source>
        <translation>Einrichtung</translation>
    </message>
    <message>
        <source>FAX</source>
        <translation>Fax</translation>
    </message>
    <message>
        <source>Features come only from before it.</source>
        <extracomment>Each patient&apos;s index date: the first day of an event, such as &apos;had discharge&apos;. Features come only from before it.</extracomment>
        <translation>Merkmale stammen nur aus der Zeit davor.</translation>
    </message>
    <message>
        <source>Finding terms again</source>
        <translation>Begriffe werden neu gesucht</translation>
    </message>
    <message>
        <source>Finding terms and identifiers</source>
        <translation>Begriffe und Identifikatoren werden gesucht</translation>
    </message>
    <message>
        <source>Finding that out has cost ε = %1, and nothing else was released.</source>
        <extracomment>No label is common enough to be named at this ε. Finding that out has cost ε = {}, and nothing else was released. Name the labels in the study.</extracomment>
        <translation>Das herauszufinden hat ε = %1 gekostet, und sonst wurde nichts herausgegeben.</translation>
    </message>
    <message>
        <source>GENE</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>Give %1.</source>
        <extracomment>{}: no vocabulary was found in it. Give {}.</extracomment>
        <translation>Geben Sie Folgendes an: %1.</translation>
    </message>
    <message>
        <source>Give all %1 digits.</source>
        <extracomment>This workspace has neither offered nor been offered a study with that hash. Give all {} digits.</extracomment>
        <translation>Geben Sie alle %1 Stellen an.</translation>
    </message>
    <message>
        <source>Give another of the patient&apos;s ids, or the notes&apos; ids.</source>
        <extracomment>for two people. Give another of the patient&apos;s ids, or the notes&apos; ids.</extracomment>
        <translation>Geben Sie eine andere ID des Patienten oder die IDs der Notizen an.</translation>
    </message>
    <message>
        <source>Give each site a name of its own.</source>
        <extracomment>Two nodes have the same name. Give each site a name of its own.</extracomment>
        <translation>Geben Sie jedem Standort einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Give epsilon, delta or both.</source>
        <translation>Geben Sie epsilon, delta oder beides an.</translation>
    </message>
    <message>
        <source>Give hospital as one of: %1.</source>
        <extracomment>A site serves one hospital. Give hospital as one of: {}{}.</extracomment>
        <translation>Geben Sie für hospital einen dieser Werte an: %1.</translation>
    </message>
    <message>
        <source>Give one copy of one release.</source>
        <extracomment>{}: {} was already read from {}. Give one copy of one release.</extracomment>
        <translation>Geben Sie nur eine Kopie einer einzigen Ausgabe an.</translation>
    </message>
    <message>
        <source>Give the demo one of its own.</source>
        <extracomment>{}{}{}{}{}{}{}: this workspace holds real notes or images. Give the demo one of its own.</extracomment>
        <translation>Geben Sie der Demo einen eigenen.</translation>
    </message>
    <message>
        <source>Give the folder or archive that holds the images after the table.</source>
        <extracomment>{}, row {}: two different files could be {}, and one is {}. Give the folder or archive that holds the images after the table.</extracomment>
        <translation>Geben Sie nach der Tabelle den Ordner oder das Archiv mit den Bildern an.</translation>
    </message>
    <message>
        <source>Give the table a column of hospitals.</source>
        <extracomment>Some coded facts name no hospital, and their patient&apos;s id is in use at several. Give the table a column of hospitals.</extracomment>
        <translation>Ergänzen Sie die Tabelle um eine Spalte für die Klinik.</translation>
    </message>
    <message>
        <source>Give the whole folder or zip.</source>
        <extracomment>{}{}{}{}: the release lacks {}. Give the whole folder or zip.</extracomment>
        <translation>Geben Sie den ganzen Ordner oder die ganze Zip-Datei an.</translation>
    </message>
    <message>
        <source>HEALTH_PLAN_ID</source>
        <translation>Versichertennummer</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set, which forbids it.</source>
        <translation>HF_HUB_OFFLINE ist gesetzt und verbietet das.</translation>
    </message>
    <message>
        <source>Hospitals&apos; names leave with the results, and these came from the records of fewer than %1 patients: %2.</source>
        <extracomment>Hospitals&apos; names leave with the results, and these came from the records of fewer than {} patients: {}. If they are not hospitals, erase that import and import it again, naming the hospital. If they are, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --hospital-names`. Nothing was released.</extracomment>
        <translation>Die Namen der Kliniken werden mit den Ergebnissen herausgegeben, und diese stammen aus den Akten von weniger als %1 Patienten: %2.</translation>
    </message>
    <message>
        <source>How a given model scores all the patients here, by label.</source>
        <extracomment>How a given model scores all the patients here, by label. Nothing is trained.</extracomment>
        <translation>Wie ein gegebenes Modell alle Patienten hier einstuft, je Label.</translation>
    </message>
    <message>
        <source>How soon after the index date the outcome must come, such as &apos;30 days&apos;.</source>
        <translation>Wie bald nach dem Indexdatum der Endpunkt eintreten muss, etwa „30 days“.</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>IP_ADDRESS</source>
        <translation>IP-Adresse</translation>
    </message>
    <message>
        <source>If the hospitals number their patients separately, confirm that.</source>
        <extracomment>Some patient ids occur at several hospitals. Each is taken for one person, who counts once in all. If the hospitals number their patients separately, confirm that.</extracomment>
        <translation>Wenn die Krankenhäuser ihre Patienten getrennt nummerieren, bestätigen Sie das.</translation>
    </message>
    <message>
        <source>If the other sites are like it, the study&apos;s model should reach about %1.</source>
        <extracomment>{} Alone, and without noise, this hospital reaches an AUROC of {}. If the other sites are like it, the study&apos;s model should reach about {}.</extracomment>
        <translation>Ähneln ihm die anderen Standorte, sollte das Modell der Studie etwa %1 erreichen.</translation>
    </message>
    <message>
        <source>If they are not hospitals, erase that import and import it again, naming the hospital.</source>
        <extracomment>Hospitals&apos; names leave with the results, and these came from the records of fewer than {} patients: {}. If they are not hospitals, erase that import and import it again, naming the hospital. If they are, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --hospital-names`. Nothing was released.</extracomment>
        <translation>Wenn es keine Kliniken sind, löschen Sie diesen Import, importieren Sie ihn erneut und geben Sie dabei die Klinik an.</translation>
    </message>
    <message>
        <source>If they are other people with the same ids, the privacy officer can say so.</source>
        <extracomment>That counts what the same patients spent under another name. If they are other people with the same ids, the privacy officer can say so.</extracomment>
        <translation>Wenn es andere Personen mit denselben IDs sind, kann die oder der Datenschutzbeauftragte das erklären.</translation>
    </message>
    <message>
        <source>If they are, confirm that on the Privacy page.</source>
        <extracomment>Hospitals&apos; names leave with the results, and these came from the records of fewer than {} patients: {}. If they are not hospitals, erase that import and import it again, naming the hospital. If they are, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --hospital-names`. Nothing was released.</extracomment>
        <translation>Wenn es Kliniken sind, bestätigen Sie das auf der Seite „Datenschutz“.</translation>
    </message>
    <message>
        <source>If you trust it, unpack it first.</source>
        <extracomment>it unpacks to more than {} times its size, which is the limit. If you trust it, unpack it first.</extracomment>
        <translation>Wenn Sie der Datei vertrauen, entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Images take theirs from the table that lists them.</source>
        <extracomment>A second file of labels is for notes. Images take theirs from the table that lists them.</extracomment>
        <translation>Bilder erhalten ihre Labels aus der Tabelle, die sie aufführt.</translation>
    </message>
    <message>
        <source>Import each server&apos;s files by themselves.</source>
        <extracomment>the files have different patients under the id that this record refers to. Import each server&apos;s files by themselves.</extracomment>
        <translation>Importieren Sie die Dateien jedes Servers getrennt.</translation>
    </message>
    <message>
        <source>Import it again.</source>
        <extracomment>{}{}{}{}: this vocabulary was compiled by another version of FedCliMask. Import it again.</extracomment>
        <translation>Importieren Sie es erneut.</translation>
    </message>
    <message>
        <source>Import notes and images separately.</source>
        <extracomment>{}{}{}{}: it is neither an image nor a list of them. Import notes and images separately.</extracomment>
        <translation>Importieren Sie Notizen und Bilder getrennt.</translation>
    </message>
    <message>
        <source>Import some first.</source>
        <extracomment>There are no {}s to train on. Import some first.</extracomment>
        <translation>Importieren Sie zuerst welche.</translation>
    </message>
    <message>
        <source>Import some notes first.</source>
        <extracomment>This workspace has no hospital yet. Import some notes first.</extracomment>
        <translation>Importieren Sie zuerst Notizen.</translation>
    </message>
    <message>
        <source>Import the %1s with a column of labels.</source>
        <extracomment>No {} has a label, so there is nothing to predict. Import the {}s with a column of labels.</extracomment>
        <translation>Importieren Sie die Datensätze vom Typ %1 mit einer Spalte für Labels.</translation>
    </message>
    <message>
        <source>Import the files in parts.</source>
        <extracomment>one import can have at most {} coded facts, of {} different codes. Import the files in parts.</extracomment>
        <translation>Importieren Sie die Dateien in Teilen.</translation>
    </message>
    <message>
        <source>Import the files, and evaluate it on the workspace.</source>
        <extracomment>The model is of a cohort or an outcome, which is read from whole charts. Import the files, and evaluate it on the workspace.</extracomment>
        <translation>Importieren Sie die Dateien und bewerten Sie es am Arbeitsbereich.</translation>
    </message>
    <message>
        <source>In this table, %1</source>
        <translation>In dieser Tabelle: %1</translation>
    </message>
    <message>
        <source>Indexing for search</source>
        <translation>Suchindex wird erstellt</translation>
    </message>
    <message>
        <source>Indexing terms</source>
        <translation>Begriffe werden indexiert</translation>
    </message>
    <message>
        <source>Indexing words</source>
        <translation>Wörter werden indexiert</translation>
    </message>
    <message>
        <source>Install FedCliMask again.</source>
        <extracomment>{}{}{}{}: a language&apos;s words are missing or damaged. Install FedCliMask again.</extracomment>
        <translation>Installieren Sie FedCliMask erneut.</translation>
    </message>
    <message>
        <source>Install the same release on both computers.</source>
        <extracomment>The study&apos;s public knowledge differs from this site&apos;s. Install the same release on both computers.</extracomment>
        <translation>Installieren Sie auf beiden Rechnern dieselbe Version.</translation>
    </message>
    <message>
        <source>Inventing patients</source>
        <translation>Patienten werden erfunden</translation>
    </message>
    <message>
        <source>Inventing the patients again</source>
        <translation>Die Patienten werden erneut erfunden</translation>
    </message>
    <message>
        <source>Invite another to evaluate it.</source>
        <extracomment>Every site of the federation trained this model. Invite another to evaluate it.</extracomment>
        <translation>Laden Sie einen weiteren ein, um es zu bewerten.</translation>
    </message>
    <message>
        <source>Is it DINOv2, or a DenseNet, ResNet-18 or ResNet-34 from timm?</source>
        <extracomment>the weights lack {}. Is it DINOv2, or a DenseNet, ResNet-18 or ResNet-34 from timm?</extracomment>
        <translation>Ist es DINOv2 oder ein DenseNet, ResNet-18 oder ResNet-34 von timm?</translation>
    </message>
    <message>
        <source>Is it a model for token classification?</source>
        <extracomment>{}: the weights lack {}. Is it a model for token classification?</extracomment>
        <translation>Ist es ein Modell für Token-Klassifikation?</translation>
    </message>
    <message>
        <source>Is it an OBO file?</source>
        <extracomment>{}: no [Term] with an id and a name. Is it an OBO file?</extracomment>
        <translation>Ist es eine OBO-Datei?</translation>
    </message>
    <message>
        <source>It cancels a document or an order.</source>
        <translation>Die Nachricht storniert ein Dokument oder einen Auftrag.</translation>
    </message>
    <message>
        <source>It cannot be approved.</source>
        <extracomment>This note is not in English, German or Japanese, so its identifiers cannot be found. It cannot be approved.</extracomment>
        <translation>Sie kann nicht freigegeben werden.</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <extracomment>The workspace has no trial named &quot;{}&quot;. It has {}{}.</extracomment>
        <translation>Vorhanden: %1.</translation>
    </message>
    <message>
        <source>It has an uncertain finding.</source>
        <translation>Es gibt einen unsicheren Befund.</translation>
    </message>
    <message>
        <source>It has column names but no rows.</source>
        <translation>Die Tabelle hat Spaltennamen, aber keine Zeilen.</translation>
    </message>
    <message>
        <source>It has more than %1 DICOM items, which is the limit.</source>
        <translation>Die Datei überschreitet die Obergrenze von %1 DICOM-Elementen.</translation>
    </message>
    <message>
        <source>It has more than %1 million pixels, which is the limit.</source>
        <translation>Das Bild überschreitet die Obergrenze von %1 Millionen Pixeln.</translation>
    </message>
    <message>
        <source>It has no eligibilityCriteria.</source>
        <extracomment>It has no eligibilityCriteria. Download the study with all its fields.</extracomment>
        <translation>eligibilityCriteria fehlt.</translation>
    </message>
    <message>
        <source>It has no notes.</source>
        <extracomment>It has no notes. Its patients&apos; names are removed from theirs.</extracomment>
        <translation>Die Datei enthält keine Notizen.</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>Es ist kein Text enthalten.</translation>
    </message>
    <message>
        <source>It has several frames, and a radiograph has one.</source>
        <translation>Die Datei hat mehrere Einzelbilder, ein Röntgenbild hat nur eines.</translation>
    </message>
    <message>
        <source>It has yet to pin the fingerprint of %1.</source>
        <translation>Der Standort muss noch den Fingerabdruck von %1 hinterlegen.</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Vorhanden: %1.</translation>
    </message>
    <message>
        <source>It holds FHIR resources, but no note.</source>
        <translation>Die Datei enthält FHIR-Ressourcen, aber keine Notiz.</translation>
    </message>
    <message>
        <source>It holds no HL7 message.</source>
        <translation>Die Datei enthält keine HL7-Nachricht.</translation>
    </message>
    <message>
        <source>It holds no picture.</source>
        <translation>Die Datei enthält kein Bild.</translation>
    </message>
    <message>
        <source>It is DICOM with JPEG 2000, which is not read.</source>
        <extracomment>It is DICOM with JPEG 2000, which is not read. Convert it first, as gdcmconv does. Its option is --raw.</extracomment>
        <translation>Die Datei ist DICOM mit JPEG 2000, das nicht gelesen wird.</translation>
    </message>
    <message>
        <source>It is a CMYK JPEG file, made for printing.</source>
        <extracomment>It is a CMYK JPEG file, made for printing. Save it in grey or RGB.</extracomment>
        <translation>Das ist eine CMYK-JPEG-Datei für den Druck.</translation>
    </message>
    <message>
        <source>It is a DICOM file without a picture.</source>
        <translation>Das ist eine DICOM-Datei ohne Bild.</translation>
    </message>
    <message>
        <source>It is a damaged DICOM file, or is cut short.</source>
        <translation>Die DICOM-Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>It is a damaged JPEG file, or is cut short.</source>
        <translation>Die JPEG-Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>It is a damaged PNG file, or is cut short.</source>
        <translation>Die PNG-Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>It is already charged.</source>
        <translation>Das ist bereits verbucht.</translation>
    </message>
    <message>
        <source>It is damaged, has a password, or is not what its name says.</source>
        <translation>Die Datei ist beschädigt, hat ein Passwort oder ist nicht das, was ihr Name sagt.</translation>
    </message>
    <message>
        <source>It is deflated DICOM, which is not read.</source>
        <extracomment>It is deflated DICOM, which is not read. Convert it first, as dcmconv +te does.</extracomment>
        <translation>Die Datei ist mit Deflate komprimiertes DICOM, das nicht gelesen wird.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>It is in Word&apos;s format from before 2007.</source>
        <extracomment>It is in Word&apos;s format from before 2007. Save it as .docx or PDF.</extracomment>
        <translation>Die Datei hat das Word-Format von vor 2007.</translation>
    </message>
    <message>
        <source>It is in a format that this version cannot read.</source>
        <translation>Die Datei hat ein Format, das diese Version nicht lesen kann.</translation>
    </message>
    <message>
        <source>It is marked as entered in error, or cancelled.</source>
        <translation>Der Eintrag ist als irrtümlich erfasst oder storniert gekennzeichnet.</translation>
    </message>
    <message>
        <source>It is marked as entered in error, or deleted.</source>
        <translation>Der Eintrag ist als irrtümlich erfasst oder gelöscht gekennzeichnet.</translation>
    </message>
    <message>
        <source>It is marked as withdrawn.</source>
        <translation>Der Eintrag ist als zurückgezogen gekennzeichnet.</translation>
    </message>
    <message>
        <source>It is not a CDA document, and other XML is not read.</source>
        <translation>Das ist kein CDA-Dokument, und anderes XML wird nicht gelesen.</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG or DICOM file.</source>
        <translation>Das ist keine PNG-, JPEG- oder DICOM-Datei.</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>Das ist keine Textdatei.</translation>
    </message>
    <message>
        <source>It is not an Excel workbook, despite its name.</source>
        <extracomment>It is not an Excel workbook, despite its name. Open it and save it as .xlsx.</extracomment>
        <translation>Die Datei ist trotz ihres Namens keine Excel-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>It knows %1, and answers in %2 ms.</source>
        <translation>Der Hub kennt %1 und antwortet in %2 ms.</translation>
    </message>
    <message>
        <source>It may be of an earlier version.</source>
        <extracomment>The hub does not know this request. It may be of an earlier version.</extracomment>
        <translation>Vielleicht hat er eine ältere Version.</translation>
    </message>
    <message>
        <source>It may not allow that port, or the hub may be down.</source>
        <extracomment>The proxy {} does not connect to {}. It may not allow that port, or the hub may be down.</extracomment>
        <translation>Vielleicht erlaubt er diesen Port nicht, oder der Hub ist außer Betrieb.</translation>
    </message>
    <message>
        <source>It met an error, which its own log names.</source>
        <translation>Dort ist ein Fehler aufgetreten, den das dortige Protokoll nennt.</translation>
    </message>
    <message>
        <source>It must be something that happens on a day, such as had &quot;stroke&quot;, had admission, died or HbA1c &gt; 9 %, or several of those joined by &quot;or&quot;, with no time limit.</source>
        <translation>Es muss etwas sein, das an einem Tag geschieht, etwa had &quot;stroke&quot;, had admission, died oder HbA1c &gt; 9 %, oder mehrere davon, mit „or“ verbunden, ohne zeitliche Begrenzung.</translation>
    </message>
    <message>
        <source>It names no file.</source>
        <translation>Es ist keine Datei genannt.</translation>
    </message>
    <message>
        <source>It was left out.</source>
        <translation>Die Datei wurde ausgelassen.</translation>
    </message>
    <message>
        <source>Its DICOM picture is damaged, or is compressed in a way that is not read.</source>
        <translation>Das DICOM-Bild ist beschädigt oder auf eine Weise komprimiert, die nicht gelesen wird.</translation>
    </message>
    <message>
        <source>Its address has changed: ask for a new invitation.</source>
        <extracomment>The hub&apos;s certificate is for {}, not for {}. Its address has changed: ask for a new invitation.</extracomment>
        <translation>Seine Adresse hat sich geändert: Bitten Sie um eine neue Einladung.</translation>
    </message>
    <message>
        <source>Its answer was not valid.</source>
        <translation>Die Antwort war ungültig.</translation>
    </message>
    <message>
        <source>Its attachment cannot be read:</source>
        <translation>Der Anhang kann nicht gelesen werden:</translation>
    </message>
    <message>
        <source>Its attachment is MIME, but has no part.</source>
        <translation>Der Anhang ist MIME, hat aber keinen Teil.</translation>
    </message>
    <message>
        <source>Its attachment is XML or JSON, but not a CDA document.</source>
        <translation>Der Anhang ist XML oder JSON, aber kein CDA-Dokument.</translation>
    </message>
    <message>
        <source>Its attachment is compressed.</source>
        <translation>Der Anhang ist komprimiert.</translation>
    </message>
    <message>
        <source>Its attachment is empty.</source>
        <translation>Der Anhang ist leer.</translation>
    </message>
    <message>
        <source>Its attachment is in another file, to which it only refers.</source>
        <translation>Der Anhang liegt in einer anderen Datei, auf die nur verwiesen wird.</translation>
    </message>
    <message>
        <source>Its attachment is neither text, nor a letter or a scan in a format that is read.</source>
        <translation>Der Anhang ist weder Text noch ein Brief oder Scan in einem Format, das gelesen wird.</translation>
    </message>
    <message>
        <source>Its attachment is not valid Base64.</source>
        <translation>Der Anhang ist kein gültiges Base64.</translation>
    </message>
    <message>
        <source>Its first answer was not valid.</source>
        <translation>Die erste Antwort war ungültig.</translation>
    </message>
    <message>
        <source>Its ledger does not allow this: its budget is too short, or its officer has something to confirm.</source>
        <translation>Das dortige Budgetbuch erlaubt das nicht: Das Budget reicht nicht, oder die Beauftragten müssen noch etwas bestätigen.</translation>
    </message>
    <message>
        <source>Its ledger must be reconciled.</source>
        <translation>Das dortige Budgetbuch muss abgeglichen werden.</translation>
    </message>
    <message>
        <source>Its patient&apos;s id is not in the character set that it declares.</source>
        <translation>Die Patienten-ID ist nicht im angegebenen Zeichensatz kodiert.</translation>
    </message>
    <message>
        <source>Its patients&apos; names are removed from theirs.</source>
        <extracomment>It has no notes. Its patients&apos; names are removed from theirs.</extracomment>
        <translation>Die Namen der Patienten darin werden aus deren Notizen entfernt.</translation>
    </message>
    <message>
        <source>Its privacy officer has declined.</source>
        <translation>Die oder der dortige Datenschutzbeauftragte hat abgelehnt.</translation>
    </message>
    <message>
        <source>Its text is in another file, to which it only refers.</source>
        <translation>Der Text liegt in einer anderen Datei, auf die nur verwiesen wird.</translation>
    </message>
    <message>
        <source>Its text is struck out.</source>
        <translation>Der Text ist durchgestrichen.</translation>
    </message>
    <message>
        <source>Its type must be inclusion or exclusion.</source>
        <translation>Der Typ muss inclusion oder exclusion sein.</translation>
    </message>
    <message>
        <source>Its ε is not that of the others.</source>
        <translation>Das dortige ε ist nicht das der anderen.</translation>
    </message>
    <message>
        <source>Its ε relies on the noise of %1 sites, and the policy allows %2.</source>
        <translation>Das ε stützt sich auf das Rauschen von %1 Standorten, und die Richtlinie erlaubt %2.</translation>
    </message>
    <message>
        <source>Join again with a new invitation.</source>
        <extracomment>{}{}{}{}: the file is damaged. Join again with a new invitation.</extracomment>
        <translation>Treten Sie mit einer neuen Einladung erneut bei.</translation>
    </message>
    <message>
        <source>Keep it below 1 over the patients.</source>
        <extracomment>The allowance δ beyond ε. Keep it below 1 over the patients.</extracomment>
        <translation>Halten Sie ihn unter 1 durch die Zahl der Patienten.</translation>
    </message>
    <message>
        <source>LICENSE</source>
        <translation>Zulassungsnummer</translation>
    </message>
    <message>
        <source>LOCATION</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Launch it again from a later version.</source>
        <extracomment>The study is from FedCliMask 0.1.0, whose ε did not hold. Launch it again from a later version.</extracomment>
        <translation>Starten Sie sie mit einer neueren Version erneut.</translation>
    </message>
    <message>
        <source>Launch it again from this version.</source>
        <extracomment>The study does not state its {}. Launch it again from this version.</extracomment>
        <translation>Starten Sie sie mit dieser Version erneut.</translation>
    </message>
    <message>
        <source>Leave its federation first.</source>
        <extracomment>This workspace is the site of another hospital. Leave its federation first.</extracomment>
        <translation>Verlassen Sie zuerst seinen Verbund.</translation>
    </message>
    <message>
        <source>Leave that federation first.</source>
        <extracomment>This workspace belongs to {}. Leave that federation first.</extracomment>
        <translation>Verlassen Sie zuerst diesen Verbund.</translation>
    </message>
    <message>
        <source>Less is more private.</source>
        <extracomment>The privacy budget ε of the whole study. Less is more private.</extracomment>
        <translation>Weniger schützt mehr.</translation>
    </message>
    <message>
        <source>Let another officer open the workspace.</source>
        <extracomment>Nobody can remove themselves. Let another officer open the workspace.</extracomment>
        <translation>Lassen Sie eine andere Person mit der Rolle „Beauftragte“ den Arbeitsbereich öffnen.</translation>
    </message>
    <message>
        <source>Lifting rare concepts</source>
        <translation>Seltene Konzepte werden verallgemeinert</translation>
    </message>
    <message>
        <source>Likely, once the model is adapted here.</source>
        <translation>Wahrscheinlich, sobald das Modell hier angepasst ist.</translation>
    </message>
    <message>
        <source>Linking UMLS concepts</source>
        <translation>UMLS-Konzepte werden verknüpft</translation>
    </message>
    <message>
        <source>List only their ids.</source>
        <extracomment>{}{}{}: it has a column that says who has opted out, so it is unclear whom to take off the list. List only their ids.</extracomment>
        <translation>Führen Sie nur deren IDs auf.</translation>
    </message>
    <message>
        <source>Listing terms</source>
        <translation>Begriffe werden aufgelistet</translation>
    </message>
    <message>
        <source>Loading the tagger</source>
        <translation>Der Tagger wird geladen</translation>
    </message>
    <message>
        <source>Longer notes score lower.</source>
        <extracomment>The share of a note&apos;s words that are distinct (type-token ratio). Longer notes score lower.</extracomment>
        <translation>Längere Notizen liegen niedriger.</translation>
    </message>
    <message>
        <source>Looking at the images, once</source>
        <translation>Bilder werden einmalig ausgewertet</translation>
    </message>
    <message>
        <source>Looking for patients&apos; names</source>
        <translation>Namen von Patienten werden gesucht</translation>
    </message>
    <message>
        <source>Lower it to %1 or less.</source>
        <extracomment>ε = {} is weak: it does not rule out an attack that tells almost surely whether a patient took part. Lower it to {} or less.</extracomment>
        <translation>Senken Sie es auf höchstens %1.</translation>
    </message>
    <message>
        <source>Lower the level, or use word features.</source>
        <extracomment>At level 3 every concept is a placeholder, so a model over concepts will learn almost nothing. Lower the level, or use word features.</extracomment>
        <translation>Senken Sie die Stufe oder verwenden Sie Wörter als Merkmale.</translation>
    </message>
    <message>
        <source>Lower the target, or add patients.</source>
        <extracomment>No setting reaches an AUROC of {}. Lower the target, or add patients.</extracomment>
        <translation>Senken Sie das Ziel oder nehmen Sie mehr Patienten auf.</translation>
    </message>
    <message>
        <source>MARKER</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>MEDICAL_TERM</source>
        <translation>medizinischer Ausdruck</translation>
    </message>
    <message>
        <source>MRCONSO.RRF</source>
        <translation>MRCONSO.RRF</translation>
    </message>
    <message>
        <source>MRN</source>
        <translation>Patientennummer</translation>
    </message>
    <message>
        <source>MRSTY.RRF</source>
        <translation>MRSTY.RRF</translation>
    </message>
    <message>
        <source>Make someone else one first.</source>
        <extracomment>A workspace needs an officer. Make someone else one first.</extracomment>
        <translation>Geben Sie diese Rolle zuerst jemand anderem.</translation>
    </message>
    <message>
        <source>Masking level %1 is below the policy&apos;s %2.</source>
        <translation>Die Maskierungsstufe %1 liegt unter der Stufe %2 der Richtlinie.</translation>
    </message>
    <message>
        <source>Measuring residual risk</source>
        <translation>Restrisiko wird gemessen</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <extracomment>{}{}{}{}: cannot be written. Name a file in a folder that exists.</extracomment>
        <translation>Geben Sie eine Datei in einem vorhandenen Ordner an.</translation>
    </message>
    <message>
        <source>Name a new file, and one is made.</source>
        <extracomment>{}: a key needs at least {} characters. Name a new file, and one is made.</extracomment>
        <translation>Geben Sie eine neue Datei an, dann wird einer erzeugt.</translation>
    </message>
    <message>
        <source>Name the authority, or give another of the patient&apos;s ids.</source>
        <extracomment>That id is in use for more than one person, from: {}. Name the authority, or give another of the patient&apos;s ids.</extracomment>
        <translation>Geben Sie die vergebende Stelle oder eine andere ID des Patienten an.</translation>
    </message>
    <message>
        <source>Name the hospital of this import, or give the table a column of hospitals.</source>
        <extracomment>Some coded facts name no hospital, and their patient&apos;s id is in use at several. Name the hospital of this import, or give the table a column of hospitals.</extracomment>
        <translation>Geben Sie die Klinik dieses Imports an, oder ergänzen Sie die Tabelle um eine Spalte für die Klinik.</translation>
    </message>
    <message>
        <source>Name the hospital.</source>
        <extracomment>That id is in use at {}, perhaps for different people. Name the hospital.</extracomment>
        <translation>Geben Sie die Klinik an.</translation>
    </message>
    <message>
        <source>Name the hospitals to count.</source>
        <extracomment>{} Name the hospitals to count. Nothing was spent.</extracomment>
        <translation>Geben Sie die Kliniken an, in denen gezählt werden soll.</translation>
    </message>
    <message>
        <source>Name the labels in the study.</source>
        <extracomment>No label is common enough to be named at this ε. Finding that out has cost ε = {}, and nothing else was released. Name the labels in the study.</extracomment>
        <translation>Geben Sie die Labels in der Studie an.</translation>
    </message>
    <message>
        <source>Name the ones to predict.</source>
        <extracomment>The {}s have more than {} labels. Name the ones to predict.</extracomment>
        <translation>Geben Sie an, welche vorhergesagt werden sollen.</translation>
    </message>
    <message>
        <source>No %1 has a label, so there is nothing to predict.</source>
        <extracomment>No {} has a label, so there is nothing to predict. Import the {}s with a column of labels.</extracomment>
        <translation>Kein Datensatz vom Typ %1 hat ein Label, daher gibt es nichts vorherzusagen.</translation>
    </message>
    <message>
        <source>No %1 has the label &quot;%2&quot;, and nothing was spent.</source>
        <extracomment>No {} has the label &quot;{}&quot;, and nothing was spent. To drop it would tell others that no patient has it. If the study does mean that label, run it with --allow-absent-labels.</extracomment>
        <translation>Kein Datensatz vom Typ %1 hat das Label „%2“, und es wurde nichts verbraucht.</translation>
    </message>
    <message>
        <source>No %1 has the label &quot;%2&quot;.</source>
        <extracomment>No {} has the label &quot;{}&quot;. The labels are: {}.</extracomment>
        <translation>Kein Datensatz vom Typ %1 hat das Label „%2“.</translation>
    </message>
    <message>
        <source>No approval can make it run.</source>
        <translation>Auch mit einer Genehmigung kann die Studie nicht laufen.</translation>
    </message>
    <message>
        <source>No criteria were found.</source>
        <extracomment>No criteria were found. Write &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line, and then one criterion on each line.</extracomment>
        <translation>Es wurden keine Kriterien gefunden.</translation>
    </message>
    <message>
        <source>No file of criteria was found there.</source>
        <translation>Dort wurde keine Datei mit Kriterien gefunden.</translation>
    </message>
    <message>
        <source>No hospital can answer, and nothing was spent.</source>
        <translation>Keine Klinik kann antworten, und es wurde nichts verbraucht.</translation>
    </message>
    <message>
        <source>No hospital is called &quot;%1&quot;.</source>
        <extracomment>No hospital is called &quot;{}&quot;. The workspace has: {}.</extracomment>
        <translation>Keine Klinik heißt „%1“.</translation>
    </message>
    <message>
        <source>No label is common enough to be named at this ε.</source>
        <extracomment>No label is common enough to be named at this ε. Finding that out has cost ε = {}, and nothing else was released. Name the labels in the study.</extracomment>
        <translation>Kein Label ist häufig genug, um bei diesem ε genannt zu werden.</translation>
    </message>
    <message>
        <source>No note can be exported at level %1: %2.</source>
        <translation>Auf Stufe %1 kann keine Notiz exportiert werden: %2.</translation>
    </message>
    <message>
        <source>No note or image.</source>
        <translation>Keine Notiz und kein Bild.</translation>
    </message>
    <message>
        <source>No patient has that id.</source>
        <translation>Kein Patient hat diese ID.</translation>
    </message>
    <message>
        <source>No patient here has the label %1.</source>
        <extracomment>No patient here has the label {}. If this hospital does record it, approve with --allow-absent-labels: to decline for that reason would tell others that nobody has it.</extracomment>
        <translation>Kein Patient hier hat das Label %1.</translation>
    </message>
    <message>
        <source>No patient is in the study&apos;s cohort, with a known outcome if it has one.</source>
        <translation>Kein Patient gehört zur Kohorte der Studie und hat, falls sie einen Endpunkt vorsieht, einen bekannten Endpunkt.</translation>
    </message>
    <message>
        <source>No patient of the cohort has the outcome within the horizon, so there is nothing to predict.</source>
        <translation>Bei keinem Patienten der Kohorte tritt der Endpunkt innerhalb des Zeithorizonts ein, daher gibt es nichts vorherzusagen.</translation>
    </message>
    <message>
        <source>No patient who can be screened has that id.</source>
        <extracomment>No patient who can be screened has that id. They may have opted out.</extracomment>
        <translation>Kein Patient, der für das Screening infrage kommt, hat diese ID.</translation>
    </message>
    <message>
        <source>No record in these files has any of the model&apos;s labels: %1.</source>
        <translation>Kein Datensatz in diesen Dateien hat eines der Labels des Modells: %1.</translation>
    </message>
    <message>
        <source>No release is noised.</source>
        <translation>Kein freigegebener Wert ist verrauscht.</translation>
    </message>
    <message>
        <source>No setting reaches an AUROC of %1.</source>
        <extracomment>No setting reaches an AUROC of {}. Lower the target, or add patients.</extracomment>
        <translation>Keine Einstellung erreicht eine AUROC von %1.</translation>
    </message>
    <message>
        <source>No site has evaluated the model.</source>
        <translation>Kein Standort hat das Modell bewertet.</translation>
    </message>
    <message>
        <source>No site has joined the federation yet.</source>
        <translation>Dem Verbund ist noch kein Standort beigetreten.</translation>
    </message>
    <message>
        <source>No study that this site was offered has that hash.</source>
        <extracomment>No study that this site was offered has that hash. Give all {} digits that `site requests` shows.</extracomment>
        <translation>Keine Studie, die diesem Standort angeboten wurde, hat diesen Hash.</translation>
    </message>
    <message>
        <source>Nobody can remove themselves.</source>
        <extracomment>Nobody can remove themselves. Let another officer open the workspace.</extracomment>
        <translation>Niemand kann sich selbst entfernen.</translation>
    </message>
    <message>
        <source>Nobody has been confirmed, so there is no list to export.</source>
        <translation>Niemand wurde bestätigt, daher gibt es keine Liste zum Exportieren.</translation>
    </message>
    <message>
        <source>Nobody in this workspace is called &quot;%1&quot;.</source>
        <translation>Niemand in diesem Arbeitsbereich heißt „%1“.</translation>
    </message>
    <message>
        <source>Noise cannot be drawn, because OpenSSL&apos;s ChaCha20 is not available.</source>
        <translation>Es kann kein Rauschen gezogen werden, weil ChaCha20 von OpenSSL nicht verfügbar ist.</translation>
    </message>
    <message>
        <source>Nothing can be spent or approved until the privacy officer reconciles its ledger.</source>
        <translation>Nichts kann verbraucht oder genehmigt werden, bis die oder der Datenschutzbeauftragte das Budgetbuch abgleicht.</translation>
    </message>
    <message>
        <source>Nothing is trained.</source>
        <extracomment>How a given model scores all the patients here, by label. Nothing is trained.</extracomment>
        <translation>Es wird nichts trainiert.</translation>
    </message>
    <message>
        <source>Nothing listens at %1.</source>
        <extracomment>Nothing listens at {}. The hub is not running, or listens only on its own computer.</extracomment>
        <translation>Unter %1 nimmt nichts Verbindungen an.</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <extracomment>A trial named &quot;{}&quot; is already here, with other criteria. Rename, replace or remove it first. Nothing was added.</extracomment>
        <translation>Es wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <extracomment>{}, row {}: it holds more than an id. Put names in a column of their own, under a header with patient_id. Nothing was changed.</extracomment>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Nothing was released.</source>
        <extracomment>Hospitals&apos; names leave with the results, and these came from the records of fewer than {} patients: {}. If they are not hospitals, erase that import and import it again, naming the hospital. If they are, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --hospital-names`. Nothing was released.</extracomment>
        <translation>Es wurde nichts herausgegeben.</translation>
    </message>
    <message>
        <source>Nothing was released: %1.</source>
        <translation>Es wurde nichts herausgegeben: %1.</translation>
    </message>
    <message>
        <source>Nothing was spent.</source>
        <extracomment>Some patient ids occur at several hospitals. Such a person is protected at the stated ε only by patient-level privacy at a sampling rate of 1. Use those or, if they are other people, confirm that each hospital has ids of its own. Nothing was spent.</extracomment>
        <translation>Es wurde nichts verbraucht.</translation>
    </message>
    <message>
        <source>Numbers are not words.</source>
        <extracomment>The mean length of a note. Numbers are not words.</extracomment>
        <translation>Zahlen sind keine Wörter.</translation>
    </message>
    <message>
        <source>OCCUPATION</source>
        <translation>Beruf</translation>
    </message>
    <message>
        <source>OMOP&apos;s concepts</source>
        <translation>OMOP-Konzepte</translation>
    </message>
    <message>
        <source>ORIENTATION</source>
        <translation>sexuelle Orientierung</translation>
    </message>
    <message>
        <source>OTHER_LANGUAGE</source>
        <translation>andere Sprache</translation>
    </message>
    <message>
        <source>One of its results is in another file, to which it only refers.</source>
        <translation>Eines der Ergebnisse liegt in einer anderen Datei, auf die nur verwiesen wird.</translation>
    </message>
    <message>
        <source>One of its results is marked as wrong or deleted, or has been replaced.</source>
        <translation>Eines der Ergebnisse ist als falsch oder gelöscht gekennzeichnet oder wurde ersetzt.</translation>
    </message>
    <message>
        <source>One that was adapted has seen them all.</source>
        <extracomment>The model does not say which patients were held out. One that was adapted has seen them all.</extracomment>
        <translation>Ein angepasstes Modell hat alle gesehen.</translation>
    </message>
    <message>
        <source>Only MDM and ORU messages hold notes.</source>
        <translation>Nur MDM- und ORU-Nachrichten enthalten Notizen.</translation>
    </message>
    <message>
        <source>Only a linear model of concepts has a weight for each concept.</source>
        <extracomment>Only a linear model of concepts has a weight for each concept. This one reads words or images, or has a hidden layer.</extracomment>
        <translation>Nur ein lineares Modell aus Konzepten hat für jedes Konzept ein Gewicht.</translation>
    </message>
    <message>
        <source>Only a model that ε covers may be sent to other sites, and that run&apos;s is not covered.</source>
        <translation>Nur ein Modell, das ε deckt, darf an andere Standorte gesendet werden, und das Modell dieses Laufs ist nicht gedeckt.</translation>
    </message>
    <message>
        <source>Only a researcher or an officer may run a study.</source>
        <extracomment>{} is a reviewer here. Only a researcher or an officer may run a study.</extracomment>
        <translation>Nur Forschende oder Beauftragte dürfen eine Studie ausführen.</translation>
    </message>
    <message>
        <source>Only a reviewer or an officer may read or review patients&apos; records.</source>
        <extracomment>{} is a researcher here. Only a reviewer or an officer may read or review patients&apos; records.</extracomment>
        <translation>Nur Prüfende oder Beauftragte dürfen Patientenakten lesen oder prüfen.</translation>
    </message>
    <message>
        <source>Only a run without privacy reaches an AUROC of %1.</source>
        <extracomment>Only a run without privacy reaches an AUROC of {}. Lower the target, or add patients.</extracomment>
        <translation>Nur ein Lauf ohne Schutz erreicht eine AUROC von %1.</translation>
    </message>
    <message>
        <source>Only a study that trains names a cohort among its settings.</source>
        <translation>Nur eine Studie, die trainiert, nennt in ihren Einstellungen eine Kohorte.</translation>
    </message>
    <message>
        <source>Only the demo knows who is truly eligible.</source>
        <extracomment>Only the demo knows who is truly eligible. `fedclimask demo` makes one.</extracomment>
        <translation>Nur in der Demo ist bekannt, wer wirklich geeignet ist.</translation>
    </message>
    <message>
        <source>Only the patients who meet this rule, on their index date if there is one.</source>
        <translation>Nur die Patienten, die diese Regel erfüllen, und zwar an ihrem Indexdatum, falls es eines gibt.</translation>
    </message>
    <message>
        <source>Only training can be relayed.</source>
        <translation>Nur ein Training kann weitergeleitet werden.</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <extracomment>{}: the {} has been moved, replaced or encrypted meanwhile. Open it again.</extracomment>
        <translation>Öffnen Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>Open it and save it again.</source>
        <extracomment>a part of it is missing. Open it and save it again.</extracomment>
        <translation>Öffnen Sie die Datei und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>Open it and save it as .xlsx.</source>
        <extracomment>It is not an Excel workbook, despite its name. Open it and save it as .xlsx.</extracomment>
        <translation>Öffnen Sie die Datei und speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>Open the workspace again.</source>
        <extracomment>Another program has changed this workspace&apos;s vocabulary. Open the workspace again.</extracomment>
        <translation>Öffnen Sie den Arbeitsbereich erneut.</translation>
    </message>
    <message>
        <source>Or share the noise with secure sum.</source>
        <translation>Oder teilen Sie das Rauschen mit der sicheren Summe auf.</translation>
    </message>
    <message>
        <source>Or, if no two of them are of the same person, confirm that on the Privacy page.</source>
        <extracomment>Some {}s from {} have no patient id, so ε would protect a {} and not a person. Erase that import and import it again, naming the column of patient ids. Or, if no two of them are of the same person, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --each-{}-a-patient`. Nothing was spent.</extracomment>
        <translation>Oder bestätigen Sie auf der Seite „Datenschutz“, dass keine zwei davon zur selben Person gehören, falls das zutrifft.</translation>
    </message>
    <message>
        <source>Other formats can run code, and are not read: save the model again with transformers.</source>
        <extracomment>{}{}{}{}: there is no model.safetensors. Other formats can run code, and are not read: save the model again with transformers.</extracomment>
        <translation>Andere Formate können Code ausführen und werden nicht gelesen: Speichern Sie das Modell mit transformers erneut.</translation>
    </message>
    <message>
        <source>PHONE</source>
        <translation>Telefon</translation>
    </message>
    <message>
        <source>Pairs can be counted of at most %1 rows.</source>
        <translation>Paare lassen sich für höchstens %1 Zeilen zählen.</translation>
    </message>
    <message>
        <source>Patient-level privacy protects each patient at the same ε with far less noise.</source>
        <extracomment>Update-level privacy adds noise as large as a site&apos;s whole update, so with a few sites the model will learn nothing. Patient-level privacy protects each patient at the same ε with far less noise.</extracomment>
        <translation>Der Schutz je Patient schützt jeden bei gleichem ε mit weit weniger Rauschen.</translation>
    </message>
    <message>
        <source>Plans, bills and summaries are not read.</source>
        <translation>Pläne, Abrechnungen und Zusammenfassungen werden nicht gelesen.</translation>
    </message>
    <message>
        <source>Preparing the sites</source>
        <translation>Standorte werden vorbereitet</translation>
    </message>
    <message>
        <source>Profiling hospitals</source>
        <translation>Klinikprofile werden erstellt</translation>
    </message>
    <message>
        <source>Put &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line above them.</source>
        <extracomment>There are criteria before any heading. Put &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line above them.</extracomment>
        <translation>Setzen Sie „Inclusion Criteria:“ oder „Exclusion Criteria:“ in eine Zeile darüber.</translation>
    </message>
    <message>
        <source>Put a semicolon between links.</source>
        <extracomment>{} is set twice. Put a semicolon between links.</extracomment>
        <translation>Trennen Sie Verbindungen mit einem Semikolon.</translation>
    </message>
    <message>
        <source>Put it back.</source>
        <extracomment>{}: its vocabulary, {}, is missing. Put it back. Or run `fedclimask vocabulary use`.</extracomment>
        <translation>Legen Sie es dorthin zurück.</translation>
    </message>
    <message>
        <source>Put names in a column of their own, under a header with patient_id.</source>
        <extracomment>{}, row {}: it holds more than an id. Put names in a column of their own, under a header with patient_id. Nothing was changed.</extracomment>
        <translation>Setzen Sie Namen in eine eigene Spalte, unter eine Kopfzeile mit patient_id.</translation>
    </message>
    <message>
        <source>Raise the rate or the number of steps.</source>
        <extracomment>At this sampling rate, many patients will be in no step at all. Raise the rate or the number of steps.</extracomment>
        <translation>Erhöhen Sie die Rate oder die Zahl der Schritte.</translation>
    </message>
    <message>
        <source>Raise ε to %1 or add patients.</source>
        <translation>Erhöhen Sie ε auf %1 oder fügen Sie Patienten hinzu.</translation>
    </message>
    <message>
        <source>Reading MONDO</source>
        <translation>MONDO wird gelesen</translation>
    </message>
    <message>
        <source>Reading MeSH</source>
        <translation>MeSH wird gelesen</translation>
    </message>
    <message>
        <source>Reading coded facts</source>
        <translation>Kodierte Daten werden gelesen</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>Bilder werden gelesen</translation>
    </message>
    <message>
        <source>Reading notes</source>
        <translation>Notizen werden gelesen</translation>
    </message>
    <message>
        <source>Reading the cohort</source>
        <translation>Die Kohorte wird gelesen</translation>
    </message>
    <message>
        <source>Reading the list of images</source>
        <translation>Bilderliste wird gelesen</translation>
    </message>
    <message>
        <source>Reading the names of concepts, once</source>
        <translation>Die Namen der Konzepte werden einmalig gelesen</translation>
    </message>
    <message>
        <source>Reading word lists</source>
        <translation>Wortlisten werden gelesen</translation>
    </message>
    <message>
        <source>Real run</source>
        <translation>Echter Lauf</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Rehearsing</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <extracomment>The label &quot;{}&quot; fits more than one trial. Rename one of them.</extracomment>
        <translation>Benennen Sie eine davon um.</translation>
    </message>
    <message>
        <source>Rename the others.</source>
        <extracomment>{}: more than one column is called &quot;{}&quot;. Rename the others.</extracomment>
        <translation>Benennen Sie die anderen um.</translation>
    </message>
    <message>
        <source>Rename, replace or remove it first.</source>
        <extracomment>A trial named &quot;{}&quot; is already here, with other criteria. Rename, replace or remove it first. Nothing was added.</extracomment>
        <translation>Benennen Sie sie zuerst um, ersetzen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>Restore a backup of it.</source>
        <extracomment>{}: the {} is damaged. Restore a backup of it.</extracomment>
        <translation>Stellen Sie eine Sicherung davon wieder her.</translation>
    </message>
    <message>
        <source>Rewriting the file</source>
        <translation>Datei wird neu geschrieben</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Run %1 does not predict &quot;%2&quot;.</source>
        <translation>Lauf %1 sagt „%2“ nicht vorher.</translation>
    </message>
    <message>
        <source>Run %1 has ended.</source>
        <translation>Lauf %1 ist beendet.</translation>
    </message>
    <message>
        <source>Run %1 has no model.</source>
        <translation>Lauf %1 hat kein Modell.</translation>
    </message>
    <message>
        <source>Run %1 has not ended.</source>
        <translation>Lauf %1 ist nicht beendet.</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>SSN</source>
        <translation>Sozialversicherungsnummer</translation>
    </message>
    <message>
        <source>STAGE</source>
        <translation>Stadium</translation>
    </message>
    <message>
        <source>STRENGTH</source>
        <translation>Wirkstärke</translation>
    </message>
    <message>
        <source>Save it again as .xlsx.</source>
        <extracomment>it is not an Excel workbook, or a part of it is missing. Save it again as .xlsx.</extracomment>
        <translation>Speichern Sie die Datei erneut als .xlsx.</translation>
    </message>
    <message>
        <source>Save it as .docx or PDF.</source>
        <extracomment>It is in Word&apos;s format from before 2007. Save it as .docx or PDF.</extracomment>
        <translation>Speichern Sie sie als .docx oder PDF.</translation>
    </message>
    <message>
        <source>Save it in grey or RGB.</source>
        <extracomment>It is a CMYK JPEG file, made for printing. Save it in grey or RGB.</extracomment>
        <translation>Speichern Sie sie in Graustufen oder RGB.</translation>
    </message>
    <message>
        <source>Save it to a file first.</source>
        <extracomment>{}{}{}{}{}{}: this input has to be read twice. Save it to a file first.</extracomment>
        <translation>Speichern Sie sie zuerst in einer Datei.</translation>
    </message>
    <message>
        <source>Save it without one.</source>
        <extracomment>the PDF has a password. Save it without one.</extracomment>
        <translation>Speichern Sie sie ohne Passwort.</translation>
    </message>
    <message>
        <source>Say which hospital it is for, or add a hospital column.</source>
        <extracomment>at two hospitals. Say which hospital it is for, or add a hospital column.</extracomment>
        <translation>Geben Sie an, für welche Klinik sie gilt, oder fügen Sie eine Spalte für die Klinik hinzu.</translation>
    </message>
    <message>
        <source>Say which is meant: %1 or %2.</source>
        <translation>Geben Sie an, was gemeint ist: %1 oder %2.</translation>
    </message>
    <message>
        <source>Say which on the Privacy page.</source>
        <extracomment>Some ids are in use at several hospitals, and the answer depends on whether each is one person. Say which on the Privacy page. Or use `fedclimask confirm WORKSPACE --shared-ids one-person` or `other-people`. Nothing was spent.</extracomment>
        <translation>Geben Sie auf der Seite „Datenschutz“ an, was zutrifft.</translation>
    </message>
    <message>
        <source>Say which.</source>
        <extracomment>the dates in column &quot;{}&quot; could have the day or the month first. Say which. Choose with --date-order dmy or --date-order mdy.</extracomment>
        <translation>Geben Sie an, was zutrifft.</translation>
    </message>
    <message>
        <source>Scanned pages cannot be read: Tesseract&apos;s model for English is missing.</source>
        <translation>Gescannte Seiten können nicht gelesen werden: Das Tesseract-Modell für Englisch fehlt.</translation>
    </message>
    <message>
        <source>Scoring images</source>
        <translation>Bilder werden bewertet</translation>
    </message>
    <message>
        <source>Scoring notes</source>
        <translation>Notizen werden bewertet</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>Screening läuft</translation>
    </message>
    <message>
        <source>Select some words first.</source>
        <translation>Markieren Sie zuerst einige Wörter.</translation>
    </message>
    <message>
        <source>Simulated links, which the sites take in turn.</source>
        <extracomment>Simulated links, which the sites take in turn. A link is such as &quot;latency=275ms jitter=75ms bandwidth=20Mbit/s loss=1% drops-after=10 returns-in=5s&quot;.</extracomment>
        <translation>Simulierte Verbindungen, die der Reihe nach an die Standorte gehen.</translation>
    </message>
    <message>
        <source>Some %1s from %2 have no patient id, so ε would protect a %3 and not a person.</source>
        <extracomment>Some {}s from {} have no patient id, so ε would protect a {} and not a person. Erase that import and import it again, naming the column of patient ids. Or, if no two of them are of the same person, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --each-{}-a-patient`. Nothing was spent.</extracomment>
        <translation>Einige Datensätze vom Typ %1 aus %2 haben keine Patienten-ID, daher würde ε je %3 schützen und nicht je Person.</translation>
    </message>
    <message>
        <source>Some coded facts name no hospital, and their patient&apos;s id is in use at several.</source>
        <extracomment>Some coded facts name no hospital, and their patient&apos;s id is in use at several. Give the table a column of hospitals.</extracomment>
        <translation>Einige kodierte Daten nennen keine Klinik, und ihre Patienten-ID wird in mehreren verwendet.</translation>
    </message>
    <message>
        <source>Some ids are in use at several hospitals, and the answer depends on whether each is one person.</source>
        <extracomment>Some ids are in use at several hospitals, and the answer depends on whether each is one person. Say which on the Privacy page. Or use `fedclimask confirm WORKSPACE --shared-ids one-person` or `other-people`. Nothing was spent.</extracomment>
        <translation>Einige IDs werden in mehreren Kliniken verwendet, und die Antwort hängt davon ab, ob jede für eine einzige Person steht.</translation>
    </message>
    <message>
        <source>Some patient ids occur at several hospitals.</source>
        <extracomment>Some patient ids occur at several hospitals. Such a person is protected at the stated ε only by patient-level privacy at a sampling rate of 1. Use those or, if they are other people, confirm that each hospital has ids of its own. Nothing was spent.</extracomment>
        <translation>Einige Patienten-IDs kommen in mehreren Krankenhäusern vor.</translation>
    </message>
    <message>
        <source>Some records have no patient id, so each counts as a patient.</source>
        <extracomment>Some records have no patient id, so each counts as a patient. A real run starts only once someone has confirmed that no two of them are of the same person.</extracomment>
        <translation>Einige Einträge haben keine Patienten-ID, daher zählt jeder als ein Patient.</translation>
    </message>
    <message>
        <source>Someone in this workspace is called %1 already.</source>
        <translation>Jemand in diesem Arbeitsbereich heißt bereits %1.</translation>
    </message>
    <message>
        <source>Someone who knows every other record, and wrongly accuses 1% of outsiders, recognises at most %1 of the patients who took part, provided that %2 sites add their noise and keep it secret.</source>
        <translation>Wer alle anderen Akten kennt und 1% der Unbeteiligten zu Unrecht verdächtigt, erkennt höchstens %1 der Patienten, die teilgenommen haben, sofern %2 Standorte ihr Rauschen hinzufügen und geheim halten.</translation>
    </message>
    <message>
        <source>Someone who knows every other record, and wrongly accuses 1% of outsiders, recognises at most %1 of the patients who took part.</source>
        <translation>Wer alle anderen Akten kennt und 1% der Unbeteiligten zu Unrecht verdächtigt, erkennt höchstens %1 der Patienten, die teilgenommen haben.</translation>
    </message>
    <message>
        <source>Stop one first.</source>
        <extracomment>The hub has {} open runs, which is its limit. Stop one first.</extracomment>
        <translation>Stoppen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>Storing coded facts</source>
        <translation>Kodierte Daten werden gespeichert</translation>
    </message>
    <message>
        <source>Studies like it that the budget has room for: %1.</source>
        <extracomment>With it, all the studies together let that attacker recognise at most {}. Studies like it that the budget has room for: {}.</extracomment>
        <translation>Solche Studien, für die das Budget Platz hat: %1.</translation>
    </message>
    <message>
        <source>Such a person is protected at the stated ε only by patient-level privacy at a sampling rate of 1.</source>
        <extracomment>Some patient ids occur at several hospitals. Such a person is protected at the stated ε only by patient-level privacy at a sampling rate of 1. Use those or, if they are other people, confirm that each hospital has ids of its own. Nothing was spent.</extracomment>
        <translation>Eine solche Person ist nur beim Schutz je Patient mit einer Stichprobenrate von 1 mit dem angegebenen ε geschützt.</translation>
    </message>
    <message>
        <source>TLS 1.3, with the hub of %1.</source>
        <translation>TLS 1.3, mit dem Hub von %1.</translation>
    </message>
    <message>
        <source>Text that holds the separator must be in double quotes.</source>
        <extracomment>it has {} cells, but the header names {}. Text that holds the separator must be in double quotes.</extracomment>
        <translation>Text, der das Trennzeichen enthält, muss in doppelten Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>That counts what the same patients spent under another name.</source>
        <extracomment>That counts what the same patients spent under another name. If they are other people with the same ids, the privacy officer can say so.</extracomment>
        <translation>Dabei zählt mit, was dieselben Patienten unter einem anderen Namen verbraucht haben.</translation>
    </message>
    <message>
        <source>That id is in use at %1, perhaps for different people.</source>
        <extracomment>That id is in use at {}, perhaps for different people. Name the hospital.</extracomment>
        <translation>Diese ID wird in %1 verwendet, vielleicht für verschiedene Personen.</translation>
    </message>
    <message>
        <source>That id is in use for more than one person, from: %1.</source>
        <extracomment>That id is in use for more than one person, from: {}. Name the authority, or give another of the patient&apos;s ids.</extracomment>
        <translation>Diese ID wird für mehr als eine Person verwendet, vergeben von: %1.</translation>
    </message>
    <message>
        <source>That is another server, or a proxy that inspects TLS and must let the hub through.</source>
        <extracomment>The certificate at {} is from &quot;{}&quot;, not from this federation. That is another server, or a proxy that inspects TLS and must let the hub through.</extracomment>
        <translation>Das ist ein anderer Server oder ein Proxy, der TLS untersucht und den Hub durchlassen muss.</translation>
    </message>
    <message>
        <source>That is for %1s, and %2 is not one.</source>
        <translation>Das ist der Rolle %1 vorbehalten, die %2 nicht hat.</translation>
    </message>
    <message>
        <source>That is no value of %1, which runs from %2 to %3.</source>
        <translation>Das ist kein Wert für %1: Der Bereich reicht von %2 bis %3.</translation>
    </message>
    <message>
        <source>That is not the present passphrase of anyone here.</source>
        <translation>Das ist von niemandem hier die aktuelle Passphrase.</translation>
    </message>
    <message>
        <source>That is not the privacy officer&apos;s passphrase.</source>
        <translation>Das ist nicht die Passphrase der Datenschutzbeauftragten.</translation>
    </message>
    <message>
        <source>That is within the claim.</source>
        <extracomment>That is within the claim. An audit can refute a claim, but never prove it.</extracomment>
        <translation>Das liegt im behaupteten Rahmen.</translation>
    </message>
    <message>
        <source>That name is kept for the recovery code.</source>
        <translation>Dieser Name ist dem Wiederherstellungscode vorbehalten.</translation>
    </message>
    <message>
        <source>That note is no longer in the workspace.</source>
        <translation>Diese Notiz ist nicht mehr im Arbeitsbereich.</translation>
    </message>
    <message>
        <source>That passphrase cannot be used here.</source>
        <extracomment>That passphrase cannot be used here. Choose another.</extracomment>
        <translation>Diese Passphrase kann hier nicht verwendet werden.</translation>
    </message>
    <message>
        <source>That patient has no notes or coded facts.</source>
        <translation>Dieser Patient hat weder Notizen noch kodierte Daten.</translation>
    </message>
    <message>
        <source>That patient has opted out.</source>
        <translation>Dieser Patient hat widersprochen.</translation>
    </message>
    <message>
        <source>That was asked from another desk, which alone has its question.</source>
        <translation>Das wurde von einem anderen Arbeitsplatz aus angefragt, und nur dort liegt die Frage vor.</translation>
    </message>
    <message>
        <source>The %1s have more than %2 labels.</source>
        <extracomment>The {}s have more than {} labels. Name the ones to predict.</extracomment>
        <translation>Die Datensätze vom Typ %1 haben mehr als %2 Labels.</translation>
    </message>
    <message>
        <source>The adapted model needs a file of its own, so that the one which may be shared is kept.</source>
        <translation>Das angepasste Modell braucht eine eigene Datei, damit das Modell erhalten bleibt, das weitergegeben werden darf.</translation>
    </message>
    <message>
        <source>The address that sites dial need not be: listen on 0.0.0.0:%1 for them.</source>
        <extracomment>The hub cannot listen on {}: the port is taken, or that is not an address of this computer. The address that sites dial need not be: listen on 0.0.0.0:{} for them.</extracomment>
        <translation>Die Adresse, die die Standorte anwählen, muss das nicht sein: Nehmen Sie deren Verbindungen unter 0.0.0.0:%1 an.</translation>
    </message>
    <message>
        <source>The allowance δ beyond ε.</source>
        <extracomment>The allowance δ beyond ε. Keep it below 1 over the patients.</extracomment>
        <translation>Der Spielraum δ über ε hinaus.</translation>
    </message>
    <message>
        <source>The answer is not one to this question.</source>
        <translation>Die Antwort gehört nicht zu dieser Frage.</translation>
    </message>
    <message>
        <source>The attacks on the updates and the scores show, with %1% confidence, that ε is at least %2, against a claimed %3.</source>
        <extracomment>The attacks on the updates and the scores show, with {}% confidence, that ε is at least {}, against a claimed {}. {} {}</extracomment>
        <translation>Die Angriffe auf die Updates und die Werte zeigen mit %1% Konfidenz, dass ε mindestens %2 beträgt, gegenüber angegebenen %3.</translation>
    </message>
    <message>
        <source>The audit is for studies of notes: its invented patients have a term that nobody else has.</source>
        <translation>Das Audit ist für Studien mit Notizen: Seine erfundenen Patienten haben einen Begriff, den sonst niemand hat.</translation>
    </message>
    <message>
        <source>The audit log ends at event %1, but it had reached event %2.</source>
        <translation>Das Prüfprotokoll endet bei Ereignis %1, hatte aber schon Ereignis %2 erreicht.</translation>
    </message>
    <message>
        <source>The audit log or the ledger differs from what this computer has recorded.</source>
        <translation>Das Prüfprotokoll oder das Budgetbuch weicht von dem ab, was dieser Rechner festgehalten hat.</translation>
    </message>
    <message>
        <source>The backbone %1 is not on this computer.</source>
        <extracomment>The backbone {} is not on this computer. Download it, or give the folder of a copy. The command is `fedclimask backbone download {}`.</extracomment>
        <translation>Das Basisnetz %1 ist nicht auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The backbone %1 no longer has the weights that the run started from.</source>
        <translation>Das Basisnetz %1 hat nicht mehr die Gewichte, mit denen der Lauf begann.</translation>
    </message>
    <message>
        <source>The certificate at %1 is from &quot;%2&quot;, not from this federation.</source>
        <extracomment>The certificate at {} is from &quot;{}&quot;, not from this federation. That is another server, or a proxy that inspects TLS and must let the hub through.</extracomment>
        <translation>Das Zertifikat unter %1 stammt von „%2“, nicht von diesem Verbund.</translation>
    </message>
    <message>
        <source>The chain is unbroken up to event %1.</source>
        <extracomment>The chain is unbroken up to event {}. This computer has no record of where it should end, so later events may be missing.</extracomment>
        <translation>Die Kette ist bis Ereignis %1 lückenlos.</translation>
    </message>
    <message>
        <source>The columns are: %1.</source>
        <translation>Die Spalten sind: %1.</translation>
    </message>
    <message>
        <source>The connection to the hub was interrupted.</source>
        <translation>Die Verbindung zum Hub wurde unterbrochen.</translation>
    </message>
    <message>
        <source>The date to count as of must be written YYYY-MM-DD.</source>
        <translation>Der Stichtag der Zählung muss als JJJJ-MM-TT geschrieben werden.</translation>
    </message>
    <message>
        <source>The date to screen as of must be written YYYY-MM-DD.</source>
        <translation>Der Stichtag des Screenings muss als JJJJ-MM-TT geschrieben werden.</translation>
    </message>
    <message>
        <source>The day until which the records are complete; by default each patient&apos;s latest record.</source>
        <translation>Der Tag, bis zu dem die Akten vollständig sind; standardmäßig der jüngste Eintrag jedes Patienten.</translation>
    </message>
    <message>
        <source>The demo has no slot or rule named %1.</source>
        <translation>Die Demo hat keinen Platzhalter und keine Regel namens %1.</translation>
    </message>
    <message>
        <source>The demo&apos;s layouts give no note of a usual length for %1</source>
        <translation>Die Vorlagen der Demo ergeben keine Notiz üblicher Länge für %1</translation>
    </message>
    <message>
        <source>The federation has no member called &quot;%1&quot;.</source>
        <translation>Der Verbund hat kein Mitglied namens „%1“.</translation>
    </message>
    <message>
        <source>The federation has no site called &quot;%1&quot;.</source>
        <translation>Der Verbund hat keinen Standort namens „%1“.</translation>
    </message>
    <message>
        <source>The file may be cut short, or a part missing.</source>
        <extracomment>it has {} of the {} fields of {}. The file may be cut short, or a part missing.</extracomment>
        <translation>Vielleicht ist die Datei unvollständig, oder ein Teil fehlt.</translation>
    </message>
    <message>
        <source>The file may be cut short, or text with a line break may lack its double quotes.</source>
        <extracomment>it has only {} of the header&apos;s {} cells. The file may be cut short, or text with a line break may lack its double quotes.</extracomment>
        <translation>Vielleicht ist die Datei unvollständig, oder einem Text mit Zeilenumbruch fehlen die doppelten Anführungszeichen.</translation>
    </message>
    <message>
        <source>The file may be cut short.</source>
        <extracomment>{}{}{}{}: it is not a JSON object. The file may be cut short.</extracomment>
        <translation>Vielleicht ist die Datei unvollständig.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .csv or .jsonl.</source>
        <translation>Der Dateiname muss auf .csv oder .jsonl enden.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .csv, .html, .svg or .json.</source>
        <translation>Der Dateiname muss auf .csv, .html, .svg oder .json enden.</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .csv, .jsonl or .zip, unless you give a format.</source>
        <translation>Der Dateiname muss auf .csv, .jsonl oder .zip enden, sofern Sie kein Format angeben.</translation>
    </message>
    <message>
        <source>The hierarchy is more than 255 tiers deep, which is the limit.</source>
        <translation>Die Hierarchie überschreitet die Obergrenze von 255 Ebenen.</translation>
    </message>
    <message>
        <source>The hub and this member speak versions %1 and %2 of the protocol.</source>
        <extracomment>The hub and this member speak versions {} and {} of the protocol. Both need the same release of FedCliMask, and one after 0.1.0, whose ε did not hold.</extracomment>
        <translation>Der Hub und dieses Mitglied verwenden die Versionen %1 und %2 des Protokolls.</translation>
    </message>
    <message>
        <source>The hub cannot be reached.</source>
        <translation>Der Hub ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>The hub cannot listen on %1: the port is taken, or that is not an address of this computer.</source>
        <extracomment>The hub cannot listen on {}: the port is taken, or that is not an address of this computer. The address that sites dial need not be: listen on 0.0.0.0:{} for them.</extracomment>
        <translation>Der Hub kann unter %1 keine Verbindungen annehmen: Der Port ist belegt, oder das ist keine Adresse dieses Rechners.</translation>
    </message>
    <message>
        <source>The hub does not accept this certificate: it has been revoked or replaced.</source>
        <translation>Der Hub akzeptiert dieses Zertifikat nicht: Es wurde gesperrt oder ersetzt.</translation>
    </message>
    <message>
        <source>The hub does not accept this certificate: it has expired, or has been revoked.</source>
        <translation>Der Hub akzeptiert dieses Zertifikat nicht: Es ist abgelaufen oder wurde gesperrt.</translation>
    </message>
    <message>
        <source>The hub does not accept this invitation: it has been used, withdrawn or replaced.</source>
        <translation>Der Hub akzeptiert diese Einladung nicht: Sie wurde bereits verwendet, zurückgezogen oder ersetzt.</translation>
    </message>
    <message>
        <source>The hub does not know this request.</source>
        <extracomment>The hub does not know this request. It may be of an earlier version.</extracomment>
        <translation>Der Hub kennt diese Anfrage nicht.</translation>
    </message>
    <message>
        <source>The hub does not speak this protocol.</source>
        <translation>Der Hub versteht dieses Protokoll nicht.</translation>
    </message>
    <message>
        <source>The hub has %1 open runs, which is its limit.</source>
        <extracomment>The hub has {} open runs, which is its limit. Stop one first.</extracomment>
        <translation>Der Hub hat %1 offene Läufe und damit seine Obergrenze erreicht.</translation>
    </message>
    <message>
        <source>The hub has certified another key.</source>
        <translation>Der Hub hat einen anderen Schlüssel zertifiziert.</translation>
    </message>
    <message>
        <source>The hub has no run %1.</source>
        <translation>Der Hub hat keinen Lauf %1.</translation>
    </message>
    <message>
        <source>The hub is not running, or listens only on its own computer.</source>
        <extracomment>Nothing listens at {}. The hub is not running, or listens only on its own computer.</extracomment>
        <translation>Der Hub läuft nicht oder nimmt nur Verbindungen vom eigenen Rechner an.</translation>
    </message>
    <message>
        <source>The hub is stopping.</source>
        <translation>Der Hub wird gerade beendet.</translation>
    </message>
    <message>
        <source>The hub offers more than %1 studies at once.</source>
        <translation>Der Hub bietet mehr als %1 Studien zugleich an.</translation>
    </message>
    <message>
        <source>The hub&apos;s certificate is for %1, not for %2.</source>
        <extracomment>The hub&apos;s certificate is for {}, not for {}. Its address has changed: ask for a new invitation.</extracomment>
        <translation>Das Zertifikat des Hubs gilt für %1, nicht für %2.</translation>
    </message>
    <message>
        <source>The hub&apos;s certificate is not valid at this time.</source>
        <extracomment>The hub&apos;s certificate is not valid at this time. Check the clocks of both computers.</extracomment>
        <translation>Das Zertifikat des Hubs ist zu diesem Zeitpunkt nicht gültig.</translation>
    </message>
    <message>
        <source>The invitation has expired.</source>
        <extracomment>The invitation has expired. Ask for a new one.</extracomment>
        <translation>Die Einladung ist abgelaufen.</translation>
    </message>
    <message>
        <source>The key and its certificate cannot be used.</source>
        <translation>Der Schlüssel und sein Zertifikat können nicht verwendet werden.</translation>
    </message>
    <message>
        <source>The key for %1 is not signed by the certificate that is pinned for it.</source>
        <translation>Der Schlüssel für %1 ist nicht mit dem dafür hinterlegten Zertifikat signiert.</translation>
    </message>
    <message>
        <source>The label &quot;%1&quot; fits more than one trial.</source>
        <extracomment>The label &quot;{}&quot; fits more than one trial. Rename one of them.</extracomment>
        <translation>Die Bezeichnung „%1“ passt zu mehr als einer klinischen Prüfung.</translation>
    </message>
    <message>
        <source>The labels are: %1.</source>
        <extracomment>No {} has the label &quot;{}&quot;. The labels are: {}.</extracomment>
        <translation>Die Labels sind: %1.</translation>
    </message>
    <message>
        <source>The labels that are common enough to be named.</source>
        <translation>Die Labels, die häufig genug sind, um genannt zu werden.</translation>
    </message>
    <message>
        <source>The last digits of %1 kinds of release gave nothing away.</source>
        <translation>Die letzten Stellen von %1 Arten freigegebener Werte haben nichts verraten.</translation>
    </message>
    <message>
        <source>The last digits of these releases give patients away: %1.</source>
        <translation>Die letzten Stellen dieser freigegebenen Werte verraten Patienten: %1.</translation>
    </message>
    <message>
        <source>The lowest level for %1</source>
        <translation>Die niedrigste Stufe für %1</translation>
    </message>
    <message>
        <source>The mean length of a note.</source>
        <extracomment>The mean length of a note. Numbers are not words.</extracomment>
        <translation>Die mittlere Länge einer Notiz.</translation>
    </message>
    <message>
        <source>The minutes until the window locks</source>
        <translation>Die Zahl der Minuten bis zum Sperren des Fensters</translation>
    </message>
    <message>
        <source>The model does not fit the features.</source>
        <translation>Das Modell passt nicht zu den Merkmalen.</translation>
    </message>
    <message>
        <source>The model does not fit the labels.</source>
        <translation>Das Modell passt nicht zu den Labels.</translation>
    </message>
    <message>
        <source>The model does not say which patients were held out.</source>
        <extracomment>The model does not say which patients were held out. One that was adapted has seen them all.</extracomment>
        <translation>Das Modell nennt nicht, welche Patienten zurückgehalten wurden.</translation>
    </message>
    <message>
        <source>The model is misshapen or out of range.</source>
        <translation>Das Modell hat die falsche Form oder Werte außerhalb des zulässigen Bereichs.</translation>
    </message>
    <message>
        <source>The model is of a cohort or an outcome, which is read from whole charts.</source>
        <extracomment>The model is of a cohort or an outcome, which is read from whole charts. Import the files, and evaluate it on the workspace.</extracomment>
        <translation>Das Modell betrifft eine Kohorte oder einen Endpunkt, wofür ganze Akten gelesen werden.</translation>
    </message>
    <message>
        <source>The model of study %1 is among this workspace&apos;s runs.</source>
        <translation>Das Modell der Studie %1 steht unter den Läufen dieses Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>The model scores images, and no PNG, JPEG or DICOM file that can be read was found.</source>
        <translation>Das Modell bewertet Bilder, doch es wurde keine lesbare PNG-, JPEG- oder DICOM-Datei gefunden.</translation>
    </message>
    <message>
        <source>The model scores images, and this workspace has none.</source>
        <translation>Das Modell bewertet Bilder, doch dieser Arbeitsbereich hat keine.</translation>
    </message>
    <message>
        <source>The model that came back is not that of the study.</source>
        <translation>Das zurückgekommene Modell ist nicht das der Studie.</translation>
    </message>
    <message>
        <source>The model was trained with another vocabulary (%1) than &quot;%2&quot; (%3), so its columns would mean other things.</source>
        <extracomment>The model was trained with another vocabulary ({}) than &quot;{}&quot; ({}), so its columns would mean other things. Use the vocabulary that it was trained with.</extracomment>
        <translation>Das Modell wurde mit einem anderen Vokabular (%1) als „%2“ (%3) trainiert, daher würden seine Spalten etwas anderes bedeuten.</translation>
    </message>
    <message>
        <source>The model was trained with other public knowledge than this computer has.</source>
        <translation>Das Modell wurde mit anderem öffentlichem Wissen trainiert, als dieser Rechner hat.</translation>
    </message>
    <message>
        <source>The model&apos;s columns are not those that this version makes from a note.</source>
        <translation>Die Spalten des Modells sind nicht die, die diese Version aus einer Notiz bildet.</translation>
    </message>
    <message>
        <source>The model&apos;s name must end in .safetensors.</source>
        <translation>Der Name des Modells muss auf .safetensors enden.</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>Der Name</translation>
    </message>
    <message>
        <source>The name %1 is not known here.</source>
        <extracomment>The name {} is not known here. Check the address, or whether you need a proxy.</extracomment>
        <translation>Der Name %1 ist hier nicht bekannt.</translation>
    </message>
    <message>
        <source>The names of the concepts take more than 4 GB, which is the limit.</source>
        <translation>Die Namen der Konzepte überschreiten die Obergrenze von 4 GB.</translation>
    </message>
    <message>
        <source>The number of counts</source>
        <translation>Die Zahl der Zählungen</translation>
    </message>
    <message>
        <source>The number of known facts (m) must be between 1 and %1, not %2.</source>
        <translation>Die Zahl der bekannten Fakten (m) muss zwischen 1 und %1 liegen, nicht bei %2.</translation>
    </message>
    <message>
        <source>The number of patients who share a concept (k) must be at least 1, not %1.</source>
        <translation>Die Zahl der Patienten, die ein Konzept gemeinsam haben (k), muss mindestens 1 sein, nicht %1.</translation>
    </message>
    <message>
        <source>The number of trials must be at least 1.</source>
        <translation>Die Zahl der Versuche muss mindestens 1 sein.</translation>
    </message>
    <message>
        <source>The other site sees its own on its Federation page.</source>
        <extracomment>A fingerprint has 64 digits, 0 to 9 and a to f. The other site sees its own on its Federation page. The command for it is `site check`.</extracomment>
        <translation>Der andere Standort sieht seinen eigenen auf seiner Seite „Verbund“.</translation>
    </message>
    <message>
        <source>The passphrase must have at least %1 characters.</source>
        <translation>Die Passphrase muss mindestens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>The patient&apos;s record names this, so it is always removed.</source>
        <translation>Die Patientenakte nennt dies, daher wird es immer entfernt.</translation>
    </message>
    <message>
        <source>The privacy budget ε of the whole study.</source>
        <extracomment>The privacy budget ε of the whole study. Less is more private.</extracomment>
        <translation>Das Datenschutzbudget ε der ganzen Studie.</translation>
    </message>
    <message>
        <source>The privacy officer has not chosen a passphrase yet.</source>
        <extracomment>The privacy officer has not chosen a passphrase yet. `budget passphrase` sets one.</extracomment>
        <translation>Die oder der Datenschutzbeauftragte hat noch keine Passphrase gewählt.</translation>
    </message>
    <message>
        <source>The proxy %1 cannot be reached.</source>
        <translation>Der Proxy %1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>The proxy %1 does not connect to %2.</source>
        <extracomment>The proxy {} does not connect to {}. It may not allow that port, or the hub may be down.</extracomment>
        <translation>Der Proxy %1 stellt keine Verbindung zu %2 her.</translation>
    </message>
    <message>
        <source>The proxy %1 wants a user name and password, or refuses these.</source>
        <translation>Der Proxy %1 verlangt Benutzernamen und Passwort oder lehnt die angegebenen ab.</translation>
    </message>
    <message>
        <source>The question cannot be read.</source>
        <extracomment>The question cannot be read. {}</extracomment>
        <translation>Die Frage kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The report&apos;s name must end in .pdf or .json.</source>
        <translation>Der Name des Berichts muss auf .pdf oder .json enden.</translation>
    </message>
    <message>
        <source>The rest are specific.</source>
        <extracomment>The share of terms within two steps of their category in the hierarchy. The rest are specific.</extracomment>
        <translation>Die übrigen sind spezifisch.</translation>
    </message>
    <message>
        <source>The result was paid for, and is safe: it joins the workspace when its runs or counts are next shown, once it can be written.</source>
        <translation>Das Ergebnis ist bezahlt und gesichert: Es wird in den Arbeitsbereich übernommen, wenn dessen Läufe oder Zählungen das nächste Mal angezeigt werden, sobald er beschreibbar ist.</translation>
    </message>
    <message>
        <source>The roster of the secure sum is not that of the study.</source>
        <translation>Die Teilnehmerliste der sicheren Summe ist nicht die der Studie.</translation>
    </message>
    <message>
        <source>The row is hidden.</source>
        <translation>Die Zeile ist ausgeblendet.</translation>
    </message>
    <message>
        <source>The run cannot go on without %1: it needs at least %2 of its sites.</source>
        <translation>Der Lauf kann ohne %1 nicht weitergehen: Er braucht mindestens %2 seiner Standorte.</translation>
    </message>
    <message>
        <source>The run has started already.</source>
        <translation>Der Lauf hat bereits begonnen.</translation>
    </message>
    <message>
        <source>The run needs %1 sites to accept, and %2 did.</source>
        <extracomment>The run needs {} sites to accept, and {} did. Nothing was spent.</extracomment>
        <translation>Der Lauf braucht die Zusage von %1 Standorten. Erhaltene Zusagen: %2.</translation>
    </message>
    <message>
        <source>The run needs %1 sites to accept, and %2 have.</source>
        <translation>Der Lauf braucht die Zusage von %1 Standorten. Bisherige Zusagen: %2.</translation>
    </message>
    <message>
        <source>The sample must be from 1 note to the %1 that are waiting for review.</source>
        <translation>Die Stichprobe muss zwischen 1 Notiz und den %1 umfassen, die auf Prüfung warten.</translation>
    </message>
    <message>
        <source>The saved run is damaged, or is from a later version.</source>
        <translation>Der gespeicherte Lauf ist beschädigt oder stammt aus einer neueren Version.</translation>
    </message>
    <message>
        <source>The saved state is of another run, or from another version.</source>
        <translation>Der gespeicherte Zustand gehört zu einem anderen Lauf oder stammt aus einer anderen Version.</translation>
    </message>
    <message>
        <source>The settings are %1.</source>
        <extracomment>&quot;{}&quot; is not a setting. The settings are {}.</extracomment>
        <translation>Die Einstellungen sind %1.</translation>
    </message>
    <message>
        <source>The share of a note&apos;s words that are distinct (type-token ratio).</source>
        <extracomment>The share of a note&apos;s words that are distinct (type-token ratio). Longer notes score lower.</extracomment>
        <translation>Der Anteil verschiedener Wörter in einer Notiz (Type-Token-Verhältnis).</translation>
    </message>
    <message>
        <source>The share of terms within two steps of their category in the hierarchy.</source>
        <extracomment>The share of terms within two steps of their category in the hierarchy. The rest are specific.</extracomment>
        <translation>Der Anteil der Begriffe, die höchstens zwei Stufen unter ihrer Kategorie stehen.</translation>
    </message>
    <message>
        <source>The shareable edition needs a real run.</source>
        <extracomment>run {} is a rehearsal, whose figures nobody paid for. The shareable edition needs a real run.</extracomment>
        <translation>Die teilbare Fassung braucht einen echten Lauf.</translation>
    </message>
    <message>
        <source>The shared study&apos;s name must end in .zip.</source>
        <translation>Der Name der geteilten Studie muss auf .zip enden.</translation>
    </message>
    <message>
        <source>The site&apos;s hospital has no records.</source>
        <extracomment>The site&apos;s hospital has no records. Import some first.</extracomment>
        <translation>Die Klinik des Standorts hat keine Datensätze.</translation>
    </message>
    <message>
        <source>The site&apos;s policy allows no study without approval.</source>
        <translation>Die Richtlinie des Standorts erlaubt keine Studie ohne Genehmigung.</translation>
    </message>
    <message>
        <source>The site&apos;s policy answers no count or profile without approval.</source>
        <translation>Nach der Richtlinie des Standorts werden Zählungen und Profile nicht ohne Genehmigung beantwortet.</translation>
    </message>
    <message>
        <source>The sites&apos; updates are averaged.</source>
        <extracomment>The sites&apos; updates are averaged. A site&apos;s weight comes from its size, and {}% from how rich its records are.</extracomment>
        <translation>Die Updates der Standorte werden gemittelt.</translation>
    </message>
    <message>
        <source>The stored knowledge of a study is damaged.</source>
        <translation>Das gespeicherte Wissen einer Studie ist beschädigt.</translation>
    </message>
    <message>
        <source>The stored state of a run is damaged.</source>
        <translation>Der gespeicherte Zustand eines Laufs ist beschädigt.</translation>
    </message>
    <message>
        <source>The study does not name this site and its country.</source>
        <translation>Die Studie nennt diesen Standort und sein Land nicht.</translation>
    </message>
    <message>
        <source>The study does not name this site.</source>
        <translation>Die Studie nennt diesen Standort nicht.</translation>
    </message>
    <message>
        <source>The study does not state its %1.</source>
        <extracomment>The study does not state its {}. Launch it again from this version.</extracomment>
        <translation>In der Studie fehlt die Angabe %1.</translation>
    </message>
    <message>
        <source>The study has ended, and its charge is settled.</source>
        <translation>Die Studie ist beendet, und ihre Buchung ist abgerechnet.</translation>
    </message>
    <message>
        <source>The study has ended.</source>
        <translation>Die Studie ist beendet.</translation>
    </message>
    <message>
        <source>The study has no privacy.</source>
        <translation>Die Studie hat keinen Schutz.</translation>
    </message>
    <message>
        <source>The study is damaged.</source>
        <translation>Die Studie ist beschädigt.</translation>
    </message>
    <message>
        <source>The study is for %1, and this site was set up for %2.</source>
        <translation>Die Studie ist für %1, dieser Standort wurde aber für %2 eingerichtet.</translation>
    </message>
    <message>
        <source>The study is from FedCliMask 0.1.0, whose ε did not hold.</source>
        <extracomment>The study is from FedCliMask 0.1.0, whose ε did not hold. Launch it again from a later version.</extracomment>
        <translation>Die Studie stammt aus FedCliMask 0.1.0, dessen ε nicht eingehalten wurde.</translation>
    </message>
    <message>
        <source>The study is from a later version of FedCliMask.</source>
        <translation>Die Studie stammt aus einer neueren Version von FedCliMask.</translation>
    </message>
    <message>
        <source>The study is of a kind that this version of FedCliMask does not know.</source>
        <translation>Die Studie ist von einer Art, die diese Version von FedCliMask nicht kennt.</translation>
    </message>
    <message>
        <source>The study names a site twice.</source>
        <translation>Die Studie nennt einen Standort zweimal.</translation>
    </message>
    <message>
        <source>The study names another hub or another operator.</source>
        <translation>Die Studie nennt einen anderen Hub oder eine andere Studienleitung.</translation>
    </message>
    <message>
        <source>The study names another hub than the one that this site has joined.</source>
        <translation>Die Studie nennt einen anderen Hub als den, dem dieser Standort beigetreten ist.</translation>
    </message>
    <message>
        <source>The study&apos;s %1 is %2, and this site&apos;s is %3.</source>
        <translation>Als %1 verwendet die Studie %2, dieser Standort aber %3.</translation>
    </message>
    <message>
        <source>The study&apos;s model has another shape than this site&apos;s version would give it.</source>
        <translation>Das Modell der Studie hat eine andere Form, als die Version dieses Standorts ihm geben würde.</translation>
    </message>
    <message>
        <source>The study&apos;s public knowledge differs from this site&apos;s.</source>
        <extracomment>The study&apos;s public knowledge differs from this site&apos;s. Install the same release on both computers.</extracomment>
        <translation>Das öffentliche Wissen der Studie weicht von dem dieses Standorts ab.</translation>
    </message>
    <message>
        <source>The table is grouped in a way that this version does not know.</source>
        <translation>Die Tabelle ist auf eine Weise gruppiert, die diese Version nicht kennt.</translation>
    </message>
    <message>
        <source>The table must start with a row of column names.</source>
        <translation>Die Tabelle muss mit einer Zeile von Spaltennamen beginnen.</translation>
    </message>
    <message>
        <source>The table&apos;s question is damaged.</source>
        <translation>Die Frage der Tabelle ist beschädigt.</translation>
    </message>
    <message>
        <source>The tagger %1 is not on this computer.</source>
        <extracomment>The tagger {} is not on this computer. Fetch it with `fedclimask tagger download {}`, or give the folder of a copy.</extracomment>
        <translation>Der Tagger %1 ist nicht auf diesem Rechner.</translation>
    </message>
    <message>
        <source>The tagger&apos;s library cannot be loaded: %1</source>
        <translation>Die Bibliothek des Taggers kann nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>The tagger&apos;s weights are damaged: it gives scores that are not numbers.</source>
        <translation>Die Gewichte des Taggers sind beschädigt: Er liefert Werte, die keine Zahlen sind.</translation>
    </message>
    <message>
        <source>The terms of the run have changed since this site began it.</source>
        <translation>Die Bedingungen des Laufs haben sich geändert, seit dieser Standort ihn begonnen hat.</translation>
    </message>
    <message>
        <source>The terms of the secure sum do not hold this site&apos;s key.</source>
        <translation>Die Bedingungen der sicheren Summe enthalten den Schlüssel dieses Standorts nicht.</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>Der Text</translation>
    </message>
    <message>
        <source>The training engine cannot be loaded: %1</source>
        <translation>Das Trainingsmodul kann nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>The trial</source>
        <translation>Die klinische Prüfung</translation>
    </message>
    <message>
        <source>The trial has no candidates in these notes, so masking has nothing to cost.</source>
        <translation>Die klinische Prüfung hat in diesen Notizen keine Kandidaten, daher kann die Maskierung keine kosten.</translation>
    </message>
    <message>
        <source>The vocabulary finds a concept in %1% of them, with %2 features each on average.</source>
        <translation>Das Vokabular findet in %1% davon ein Konzept, mit durchschnittlich je %2 Merkmalen.</translation>
    </message>
    <message>
        <source>The vocabulary has no &quot;%1&quot;.</source>
        <extracomment>The vocabulary has no &quot;{}&quot;. {}To search the notes for the words, write: mentions &quot;{}&quot;</extracomment>
        <translation>Das Vokabular enthält „%1“ nicht.</translation>
    </message>
    <message>
        <source>The weights are misshapen.</source>
        <translation>Die Gewichte haben die falsche Form.</translation>
    </message>
    <message>
        <source>The workspace has no notes to profile.</source>
        <translation>Der Arbeitsbereich hat keine Notizen für ein Profil.</translation>
    </message>
    <message>
        <source>The workspace has no trial named &quot;%1&quot;.</source>
        <extracomment>The workspace has no trial named &quot;{}&quot;. It has {}{}.</extracomment>
        <translation>Der Arbeitsbereich hat keine klinische Prüfung namens „%1“.</translation>
    </message>
    <message>
        <source>The workspace has: %1.</source>
        <extracomment>No hospital is called &quot;{}&quot;. The workspace has: {}.</extracomment>
        <translation>Der Arbeitsbereich hat: %1.</translation>
    </message>
    <message>
        <source>The workspace is damaged: a note&apos;s spans cannot be read.</source>
        <translation>Der Arbeitsbereich ist beschädigt: Die markierten Stellen einer Notiz lassen sich nicht lesen.</translation>
    </message>
    <message>
        <source>Their own logs name the cause.</source>
        <extracomment>{} of {} nodes answered as sites. Their own logs name the cause.</extracomment>
        <translation>Ihre eigenen Protokolle nennen die Ursache.</translation>
    </message>
    <message>
        <source>There are %1 more.</source>
        <translation>Es gibt %1 weitere.</translation>
    </message>
    <message>
        <source>There are criteria before any heading.</source>
        <extracomment>There are criteria before any heading. Put &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line above them.</extracomment>
        <translation>Vor der ersten Überschrift stehen Kriterien.</translation>
    </message>
    <message>
        <source>There are no %1s to train on.</source>
        <extracomment>There are no {}s to train on. Import some first.</extracomment>
        <translation>Es gibt keine Datensätze vom Typ %1 zum Trainieren.</translation>
    </message>
    <message>
        <source>There are no candidates, so there is no list to export.</source>
        <translation>Es gibt keine Kandidaten und daher keine Liste zum Exportieren.</translation>
    </message>
    <message>
        <source>There are no images to train on.</source>
        <extracomment>There are no images to train on. Import some first.</extracomment>
        <translation>Es gibt keine Bilder zum Trainieren.</translation>
    </message>
    <message>
        <source>There are no notes or coded facts to count in.</source>
        <extracomment>There are no notes or coded facts to count in. Import some first.</extracomment>
        <translation>Es gibt keine Notizen oder kodierten Daten, in denen gezählt werden kann.</translation>
    </message>
    <message>
        <source>There are too few patients for the experiment: in fold %1, no label has both cases and others among those held out.</source>
        <translation>Es gibt zu wenige Patienten für das Experiment: In Teilmenge %1 hat kein Label unter den Testpatienten sowohl Fälle als auch Nichtfälle.</translation>
    </message>
    <message>
        <source>There is a patient with that id at each of: %1.</source>
        <extracomment>There is a patient with that id at each of: {}. Name the hospital.</extracomment>
        <translation>Einen Patienten mit dieser ID gibt es in jeder dieser Kliniken: %1.</translation>
    </message>
    <message>
        <source>There is no context feature named &quot;%1&quot;.</source>
        <translation>Es gibt kein Kontextmerkmal namens „%1“.</translation>
    </message>
    <message>
        <source>There is no import %1 in this workspace.</source>
        <translation>In diesem Arbeitsbereich gibt es keinen Import %1.</translation>
    </message>
    <message>
        <source>There is no run %1 in this workspace.</source>
        <translation>In diesem Arbeitsbereich gibt es keinen Lauf %1.</translation>
    </message>
    <message>
        <source>There is no study in this JSON.</source>
        <translation>Dieses JSON enthält keine Studie.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>There is too little memory to hash the passphrase.</source>
        <translation>Der Arbeitsspeicher reicht nicht, um den Hash der Passphrase zu berechnen.</translation>
    </message>
    <message>
        <source>They may have opted out.</source>
        <extracomment>No patient who can be screened has that id. They may have opted out.</extracomment>
        <translation>Vielleicht hat die Person widersprochen.</translation>
    </message>
    <message>
        <source>This JSON is neither a study from ClinicalTrials.gov, version 2, nor a trial that FedCliMask saved.</source>
        <translation>Dieses JSON ist weder eine Studie von ClinicalTrials.gov, Version 2, noch eine von FedCliMask gespeicherte klinische Prüfung.</translation>
    </message>
    <message>
        <source>This computer has %1.</source>
        <extracomment>device {} is not available. This computer has {}.</extracomment>
        <translation>Dieser Rechner hat %1.</translation>
    </message>
    <message>
        <source>This computer has no record of where it should end, so later events may be missing.</source>
        <extracomment>The chain is unbroken up to event {}. This computer has no record of where it should end, so later events may be missing.</extracomment>
        <translation>Dieser Rechner hat nicht festgehalten, wo sie enden sollte, daher können spätere Ereignisse fehlen.</translation>
    </message>
    <message>
        <source>This computer&apos;s copy of %1 cannot be read as a backbone.</source>
        <translation>Die Kopie von %1 auf diesem Rechner lässt sich nicht als Basisnetz lesen.</translation>
    </message>
    <message>
        <source>This desktop has no keychain, or it is locked, so the passphrase is not remembered.</source>
        <translation>Dieser Desktop hat keinen Schlüsselbund, oder er ist gesperrt. Die Passphrase wird daher nicht gespeichert.</translation>
    </message>
    <message>
        <source>This member&apos;s certificate expired on %1.</source>
        <extracomment>This member&apos;s certificate expired on {}. Ask for a new invitation.</extracomment>
        <translation>Das Zertifikat dieses Mitglieds ist am %1 abgelaufen.</translation>
    </message>
    <message>
        <source>This needs the privacy officer: %1.</source>
        <extracomment>This needs the privacy officer: {}. They can give their passphrase in `FEDCLIMASK_PASSPHRASE`.</extracomment>
        <translation>Dafür braucht es die Datenschutzbeauftragten: %1.</translation>
    </message>
    <message>
        <source>This note is not in English, German or Japanese, so its identifiers cannot be found.</source>
        <extracomment>This note is not in English, German or Japanese, so its identifiers cannot be found. It cannot be approved.</extracomment>
        <translation>Diese Notiz ist nicht auf Englisch, Deutsch oder Japanisch, daher lassen sich ihre Identifikatoren nicht finden.</translation>
    </message>
    <message>
        <source>This one reads words or images, or has a hidden layer.</source>
        <extracomment>Only a linear model of concepts has a weight for each concept. This one reads words or images, or has a hidden layer.</extracomment>
        <translation>Dieses liest Wörter oder Bilder oder hat eine verborgene Schicht.</translation>
    </message>
    <message>
        <source>This patient has opted out, so the note cannot be approved.</source>
        <translation>Dieser Patient hat widersprochen, daher kann die Notiz nicht freigegeben werden.</translation>
    </message>
    <message>
        <source>This run released no scores of its final model.</source>
        <translation>Dieser Lauf hat keine Werte seines endgültigen Modells herausgegeben.</translation>
    </message>
    <message>
        <source>This site has not accepted such a charge.</source>
        <translation>Dieser Standort hat keine solche Buchung angenommen.</translation>
    </message>
    <message>
        <source>This site has not accepted the study.</source>
        <translation>Dieser Standort hat die Studie nicht angenommen.</translation>
    </message>
    <message>
        <source>This site holds no images.</source>
        <translation>Dieser Standort hat keine Bilder.</translation>
    </message>
    <message>
        <source>This site holds no notes.</source>
        <translation>Dieser Standort hat keine Notizen.</translation>
    </message>
    <message>
        <source>This site is not in that run.</source>
        <translation>Dieser Standort nimmt an diesem Lauf nicht teil.</translation>
    </message>
    <message>
        <source>This site&apos;s part in the study has ended.</source>
        <translation>Die Teilnahme dieses Standorts an der Studie ist beendet.</translation>
    </message>
    <message>
        <source>This site&apos;s public knowledge is no longer the study&apos;s.</source>
        <translation>Das öffentliche Wissen dieses Standorts ist nicht mehr das der Studie.</translation>
    </message>
    <message>
        <source>This site&apos;s vocabulary or backbone is no longer the study&apos;s.</source>
        <translation>Das Vokabular oder Basisnetz dieses Standorts ist nicht mehr das der Studie.</translation>
    </message>
    <message>
        <source>This study was begun on another computer or account, and cannot go on here.</source>
        <translation>Diese Studie wurde auf einem anderen Rechner oder unter einem anderen Konto begonnen und kann hier nicht fortgesetzt werden.</translation>
    </message>
    <message>
        <source>This workspace belongs to %1.</source>
        <extracomment>This workspace belongs to {}. Leave that federation first.</extracomment>
        <translation>Dieser Arbeitsbereich gehört zu %1.</translation>
    </message>
    <message>
        <source>This workspace has a passphrase already.</source>
        <translation>Dieser Arbeitsbereich hat bereits eine Passphrase.</translation>
    </message>
    <message>
        <source>This workspace has neither offered nor been offered a study with that hash.</source>
        <extracomment>This workspace has neither offered nor been offered a study with that hash. Give all {} digits.</extracomment>
        <translation>Dieser Arbeitsbereich hat eine Studie mit diesem Hash weder angeboten noch angeboten bekommen.</translation>
    </message>
    <message>
        <source>This workspace has no hospital yet.</source>
        <extracomment>This workspace has no hospital yet. Import some notes first.</extracomment>
        <translation>Dieser Arbeitsbereich hat noch keine Klinik.</translation>
    </message>
    <message>
        <source>This workspace has no saved run, so there is no model to export.</source>
        <extracomment>This workspace has no saved run, so there is no model to export. Train one first.</extracomment>
        <translation>Dieser Arbeitsbereich hat keinen gespeicherten Lauf, daher gibt es kein Modell zum Exportieren.</translation>
    </message>
    <message>
        <source>This workspace is the site of another hospital.</source>
        <extracomment>This workspace is the site of another hospital. Leave its federation first.</extracomment>
        <translation>Dieser Arbeitsbereich ist der Standort einer anderen Klinik.</translation>
    </message>
    <message>
        <source>To drop it would tell others that no patient has it.</source>
        <extracomment>No {} has the label &quot;{}&quot;, and nothing was spent. To drop it would tell others that no patient has it. If the study does mean that label, run it with --allow-absent-labels.</extracomment>
        <translation>Es wegzulassen würde anderen verraten, dass kein Patient es hat.</translation>
    </message>
    <message>
        <source>To give the name to another key, revoke it first.</source>
        <extracomment>{} is a member already. To give the name to another key, revoke it first.</extracomment>
        <translation>Um den Namen einem anderen Schlüssel zu geben, sperren Sie das Mitglied zuerst.</translation>
    </message>
    <message>
        <source>Too few sites accepted: %1</source>
        <translation>Zu wenige Standorte haben zugesagt: %1</translation>
    </message>
    <message>
        <source>Too few sites were left: %1</source>
        <translation>Zu wenige Standorte waren übrig: %1</translation>
    </message>
    <message>
        <source>Train one first.</source>
        <extracomment>This workspace has no saved run, so there is no model to export. Train one first.</extracomment>
        <translation>Trainieren Sie zuerst eines.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <extracomment>{}: another program is using this {}. Try again when it has finished.</extracomment>
        <translation>Versuchen Sie es erneut, wenn es fertig ist.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <extracomment>the model changed meanwhile. Try again.</extracomment>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Two nodes have the same name.</source>
        <extracomment>Two nodes have the same name. Give each site a name of its own.</extracomment>
        <translation>Zwei Knoten haben denselben Namen.</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Unclosed bracket in the demo template: %1</source>
        <translation>Nicht geschlossene Klammer in der Demo-Vorlage: %1</translation>
    </message>
    <message>
        <source>Unhide it to have it read.</source>
        <extracomment>the sheet is hidden. Unhide it to have it read.</extracomment>
        <translation>Blenden Sie es ein, damit es gelesen wird.</translation>
    </message>
    <message>
        <source>Unlikely.</source>
        <translation>Eher nicht.</translation>
    </message>
    <message>
        <source>Unpack it first.</source>
        <extracomment>a zip inside an archive is larger than {} MB, which is the limit. Unpack it first.</extracomment>
        <translation>Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Update-level privacy adds noise as large as a site&apos;s whole update, so with a few sites the model will learn nothing.</source>
        <extracomment>Update-level privacy adds noise as large as a site&apos;s whole update, so with a few sites the model will learn nothing. Patient-level privacy protects each patient at the same ε with far less noise.</extracomment>
        <translation>Der Schutz je Update fügt Rauschen von der Größe des ganzen Updates hinzu, sodass das Modell bei wenigen Standorten nichts lernt.</translation>
    </message>
    <message>
        <source>Updating notes</source>
        <translation>Notizen werden aktualisiert</translation>
    </message>
    <message>
        <source>Use CSV, JSON Lines, Parquet or a workbook.</source>
        <extracomment>it is not a table. Use CSV, JSON Lines, Parquet or a workbook.</extracomment>
        <translation>Verwenden Sie CSV, JSON Lines, Parquet oder eine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Use cpu or auto.</source>
        <extracomment>device {} is not available: there is no CUDA GPU here, or this LibTorch was built without CUDA. Use cpu or auto.</extracomment>
        <translation>Verwenden Sie cpu oder auto.</translation>
    </message>
    <message>
        <source>Use the vocabulary that it was trained with.</source>
        <extracomment>The model was trained with another vocabulary ({}) than &quot;{}&quot; ({}), so its columns would mean other things. Use the vocabulary that it was trained with.</extracomment>
        <translation>Verwenden Sie das Vokabular, mit dem es trainiert wurde.</translation>
    </message>
    <message>
        <source>Use those or, if they are other people, confirm that each hospital has ids of its own.</source>
        <extracomment>Some patient ids occur at several hospitals. Such a person is protected at the stated ε only by patient-level privacy at a sampling rate of 1. Use those or, if they are other people, confirm that each hospital has ids of its own. Nothing was spent.</extracomment>
        <translation>Verwenden Sie diese Einstellungen oder bestätigen Sie, falls es verschiedene Personen sind, dass jede Klinik eigene IDs hat.</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>VEHICLE_ID</source>
        <translation>Fahrzeugkennung</translation>
    </message>
    <message>
        <source>Valid until %1.</source>
        <translation>Gültig bis %1.</translation>
    </message>
    <message>
        <source>Waiting for the sites</source>
        <translation>Warten auf die Standorte</translation>
    </message>
    <message>
        <source>Was it renamed?</source>
        <extracomment>A hospital to be charged is not in this workspace. Was it renamed? Nothing was spent.</extracomment>
        <translation>Wurde sie umbenannt?</translation>
    </message>
    <message>
        <source>What answers at %1 does not speak TLS 1.3, so it is not the hub.</source>
        <translation>Was unter %1 antwortet, versteht kein TLS 1.3 und ist daher nicht der Hub.</translation>
    </message>
    <message>
        <source>What labels mean, where their names do not say: &apos;AF=atrial fibrillation; anticoagulant&apos;.</source>
        <translation>Was Labels bedeuten, wenn ihr Name es nicht sagt: „AF=atrial fibrillation; anticoagulant“.</translation>
    </message>
    <message>
        <source>What to predict, in place of labels: an event after the index date, such as &apos;had admission&apos;.</source>
        <translation>Was anstelle von Labels vorhergesagt wird: ein Ereignis nach dem Indexdatum wie „had admission“.</translation>
    </message>
    <message>
        <source>With ca-fedavg, the sites&apos; qualities, so that no profile is paid for; by default from an earlier one.</source>
        <translation>Bei ca-fedavg die Qualitätswerte der Standorte, damit kein Profil bezahlt werden muss; standardmäßig aus einem früheren.</translation>
    </message>
    <message>
        <source>With it, all the studies together let that attacker recognise at most %1.</source>
        <extracomment>With it, all the studies together let that attacker recognise at most {}. Studies like it that the budget has room for: {}.</extracomment>
        <translation>Mit ihr lassen alle Studien zusammen diesen Angreifer höchstens %1 erkennen.</translation>
    </message>
    <message>
        <source>With one hospital, set sites to simulate them.</source>
        <extracomment>secure-sum needs two sites or more. With one hospital, set sites to simulate them.</extracomment>
        <translation>Setzen Sie bei nur einer Klinik sites, um Standorte zu simulieren.</translation>
    </message>
    <message>
        <source>With secure sum, ε = %1 holds only if %2 sites add their noise and keep it secret.</source>
        <extracomment>With secure sum, ε = {} holds only if {} sites add their noise and keep it secret. Against one curious site ε is {}, and if no other site can be trusted it is {}.</extracomment>
        <translation>Mit sicherer Summe gilt ε = %1 nur, wenn %2 Standorte ihr Rauschen hinzufügen und geheim halten.</translation>
    </message>
    <message>
        <source>Without privacy, the model and the sites&apos; messages can give away who took part.</source>
        <extracomment>Without privacy, the model and the sites&apos; messages can give away who took part. Choose patient-level privacy for anything that will be shared.</extracomment>
        <translation>Ohne Schutz können das Modell und die Nachrichten der Standorte verraten, wer teilgenommen hat.</translation>
    </message>
    <message>
        <source>Without the table CONCEPT in the same command, only the source values can link.</source>
        <translation>Ohne die Tabelle CONCEPT im selben Befehl lassen sich nur die Quellwerte verknüpfen.</translation>
    </message>
    <message>
        <source>Write &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line, and then one criterion on each line.</source>
        <extracomment>No criteria were found. Write &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line, and then one criterion on each line.</extracomment>
        <translation>Schreiben Sie „Inclusion Criteria:“ oder „Exclusion Criteria:“ in eine Zeile und danach je Zeile ein Kriterium.</translation>
    </message>
    <message>
        <source>Write it as YYYY-MM-DD, or read no dates.</source>
        <extracomment>column &quot;{}&quot; does not hold a date. Write it as YYYY-MM-DD, or read no dates. The option for that is --column date=</extracomment>
        <translation>Schreiben Sie es als JJJJ-MM-TT, oder lesen Sie kein Datum ein.</translation>
    </message>
    <message>
        <source>Write line breaks as \n.</source>
        <extracomment>a JSON string is not closed on its line. Write line breaks as \n.</extracomment>
        <translation>Schreiben Sie Zeilenumbrüche als \n.</translation>
    </message>
    <message>
        <source>Write the number without it, or with a point.</source>
        <extracomment>the comma in a result may mark thousands or decimals. Write the number without it, or with a point.</extracomment>
        <translation>Schreiben Sie die Zahl ohne Komma oder mit einem Punkt.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Your role has changed.</source>
        <extracomment>Your role has changed. Open the workspace again.</extracomment>
        <translation>Ihre Rolle hat sich geändert.</translation>
    </message>
    <message>
        <source>the release lacks %1.</source>
        <extracomment>{}{}{}{}: the release lacks {}. Give the whole folder or zip.</extracomment>
        <translation>In der Ausgabe fehlt %1.</translation>
    </message>
    <message>
        <source>this workspace has not joined a federation in the role of %1, or did so as another user.</source>
        <extracomment>{}: this workspace has not joined a federation in the role of {}, or did so as another user. `{} join` does that, with an invitation.</extracomment>
        <translation>Dieser Arbeitsbereich ist keinem Verbund in der Rolle „%1“ beigetreten, oder nur unter einem anderen Benutzerkonto.</translation>
    </message>
    <message>
        <source>words and a closing quote</source>
        <translation>Text mit schließendem Anführungszeichen</translation>
    </message>
    <message>
        <source>words in double quotes</source>
        <translation>Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>write one id on each line, or add a header with a patient_id column.</source>
        <translation>Schreiben Sie je Zeile eine ID, oder fügen Sie eine Kopfzeile mit einer Spalte patient_id hinzu.</translation>
    </message>
    <message>
        <source>write one id on each line, or add a header: %1</source>
        <translation>Schreiben Sie je Zeile eine ID, oder fügen Sie eine Kopfzeile hinzu: %1</translation>
    </message>
    <message>
        <source>you are no longer one of this workspace&apos;s people.</source>
        <translation>Sie gehören nicht mehr zu den Personen dieses Arbeitsbereichs.</translation>
    </message>
    <message>
        <source>δ = %1 is above the policy&apos;s %2.</source>
        <translation>δ = %1 liegt über dem Wert %2 der Richtlinie.</translation>
    </message>
    <message>
        <source>δ = %1 is too large for this many patients: it would allow some of their records to be exposed outright.</source>
        <extracomment>δ = {} is too large for this many patients: it would allow some of their records to be exposed outright. Lower it to {} or less.</extracomment>
        <translation>δ = %1 ist für so viele Patienten zu groß: Einige ihrer Akten dürften damit ganz offengelegt werden.</translation>
    </message>
    <message>
        <source>ε = %1 is above the policy&apos;s %2.</source>
        <translation>ε = %1 liegt über dem Wert %2 der Richtlinie.</translation>
    </message>
    <message>
        <source>ε = %1 is weak: it does not rule out an attack that tells almost surely whether a patient took part.</source>
        <extracomment>ε = {} is weak: it does not rule out an attack that tells almost surely whether a patient took part. Lower it to {} or less.</extracomment>
        <translation>ε = %1 ist schwach: Es schließt keinen Angriff aus, der fast sicher erkennt, ob ein Patient teilgenommen hat.</translation>
    </message>
    <message>
        <source>ε = %1, δ = %2.%3 %4 has room for a study of ε = %5.</source>
        <translation>ε = %1, δ = %2.%3 %4 hat Platz für eine Studie mit ε = %5.</translation>
    </message>
    <message>
        <source>Without privacy, nothing limits what someone who sees the model or the messages can tell about a patient.</source>
        <translation>Ohne Schutz begrenzt nichts, was jemand aus dem Modell oder den Nachrichten über einen Patienten erfahren kann.</translation>
    </message>
    <message>
        <source>The most private setting that reaches an AUROC of %1 is ε = %2 at level %3: %4 (%5 to %6).</source>
        <translation>Am besten schützt bei einer AUROC von mindestens %1 die Einstellung ε = %2 auf Stufe %3: %4 (%5 bis %6).</translation>
    </message>
    <message>
        <source>No privacy is claimed.</source>
        <translation>Es wird kein Schutz behauptet.</translation>
    </message>
    <message>
        <source>That refutes the claim: do not run this study.</source>
        <translation>Das widerlegt die Behauptung: Führen Sie diese Studie nicht aus.</translation>
    </message>
    <message>
        <source>%1 needs its privacy officer&apos;s approval for a run without privacy.</source>
        <translation>%1 braucht für einen Lauf ohne Schutz die Genehmigung der Datenschutzbeauftragten.</translation>
    </message>
    <message>
        <source>%1 needs its privacy officer&apos;s approval for a run with secure sum, whose ε relies on the other sites.</source>
        <translation>%1 braucht die Genehmigung der Datenschutzbeauftragten für einen Lauf mit sicherer Summe, dessen ε von den anderen Standorten abhängt.</translation>
    </message>
    <message>
        <source>The audit log is intact, up to event %1.</source>
        <translation>Das Prüfprotokoll ist bis Ereignis %1 unversehrt.</translation>
    </message>
    <message>
        <source>The audit log is broken at event %1: it was changed or removed.</source>
        <translation>Das Prüfprotokoll ist bei Ereignis %1 unterbrochen: Es wurde geändert oder entfernt.</translation>
    </message>
    <message>
        <source>This workspace comes from another computer or account, where more may have been spent.</source>
        <translation>Dieser Arbeitsbereich stammt von einem anderen Rechner oder Konto, wo mehr verbraucht worden sein kann.</translation>
    </message>
    <message>
        <source>This workspace is a copy, and more may have been spent from the original.</source>
        <translation>Dieser Arbeitsbereich ist eine Kopie, und vom Original kann mehr verbraucht worden sein.</translation>
    </message>
    <message>
        <source>This workspace lacks part of its history: an older file was put back, or its rows were edited.</source>
        <translation>Diesem Arbeitsbereich fehlt ein Teil seiner Geschichte: Eine ältere Datei wurde zurückgelegt, oder Zeilen wurden bearbeitet.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>Angefragt von</translation>
    </message>
    <message>
        <source>Hub run by</source>
        <translation>Hub betrieben von</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>What leaves</source>
        <translation>Was hinausgeht</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>Garantie</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Hier</translation>
    </message>
    <message>
        <source>Patients by label</source>
        <translation>Patienten je Label</translation>
    </message>
    <message>
        <source>no privacy</source>
        <translation>ohne Schutz</translation>
    </message>
    <message>
        <source>%1 (conditional)</source>
        <translation>%1 (bedingt)</translation>
    </message>
    <message>
        <source>%1 (stopped)</source>
        <translation>%1 (abgebrochen)</translation>
    </message>
    <message>
        <source>%1 (noised)</source>
        <translation>%1 (verrauscht)</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Time to AUROC %1</source>
        <translation>Zeit bis AUROC %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>Gesamtzeit</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>Updates dropped</source>
        <translation>Verworfene Updates</translation>
    </message>
    <message>
        <source>Largest staleness</source>
        <translation>Größter Rückstand</translation>
    </message>
</context>
<context>
    <name>Enrolment</name>
    <message>
        <source>Invitations (*.invitation);;All files (*)</source>
        <translation>Einladungen (*.invitation);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>An English name, or a code such as DE</source>
        <translation>Ein englischer Name oder ein Code wie DE</translation>
    </message>
    <message>
        <source>HTTP proxy</source>
        <translation>HTTP-Proxy</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1 beitreten</translation>
    </message>
    <message>
        <source>This workspace becomes the site %1. No study runs on its notes until the privacy officer allows it.</source>
        <translation>Dieser Arbeitsbereich wird zum Standort %1. Keine Studie läuft auf seinen Notizen, bevor die Datenschutzbeauftragten es erlauben.</translation>
    </message>
    <message>
        <source>You become the operator %1, who may ask the sites for studies.</source>
        <translation>Sie werden zur Studienleitung %1 und dürfen die Standorte um Studien bitten.</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>Hub run by</source>
        <translation>Hub betrieben von</translation>
    </message>
    <message>
        <source>Hub&apos;s fingerprint</source>
        <translation>Fingerabdruck des Hubs</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>Joined %1.</source>
        <translation>%1 beigetreten.</translation>
    </message>
    <message>
        <source>Choose this hospital&apos;s workspace, or its notes</source>
        <translation>Wählen Sie den Arbeitsbereich dieser Klinik oder ihre Notizen</translation>
    </message>
    <message>
        <source>You and the two hospitals each need a name of your own.</source>
        <translation>Sie und die beiden Kliniken brauchen jeweils einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Open the invitation</source>
        <translation>Einladung öffnen</translation>
    </message>
    <message>
        <source>Create a federation</source>
        <translation>Verbund gründen</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Gründen</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>Verbund</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>Betrieben von</translation>
    </message>
    <message>
        <source>Privacy officers see this</source>
        <translation>Datenschutzbeauftragte sehen dies</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your hospital</source>
        <translation>Ihre Klinik</translation>
    </message>
    <message>
        <source>None: I only lead</source>
        <translation>Keine: Ich leite nur</translation>
    </message>
    <message>
        <source>Hospital to invite</source>
        <translation>Einzuladende Klinik</translation>
    </message>
    <message>
        <source>You can invite more later</source>
        <translation>Weitere können Sie später einladen</translation>
    </message>
    <message>
        <source>Its country</source>
        <translation>Deren Land</translation>
    </message>
    <message>
        <source>Members dial</source>
        <translation>Adresse für Mitglieder</translation>
    </message>
    <message>
        <source>Accept connections from other computers</source>
        <translation>Verbindungen von anderen Rechnern annehmen</translation>
    </message>
    <message>
        <source>Invite a member</source>
        <translation>Mitglied einladen</translation>
    </message>
    <message>
        <source>You get a file to send privately. Whoever has it can join, once, within %1 days.</source>
        <translation>Sie erhalten eine Datei, die Sie vertraulich versenden. Wer sie hat, kann innerhalb von %1 Tagen einmal beitreten.</translation>
    </message>
    <message>
        <source>Save the invitation…</source>
        <translation>Einladung speichern…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>A hospital&apos;s site</source>
        <translation>Standort einer Klinik</translation>
    </message>
    <message>
        <source>An operator, who launches studies</source>
        <translation>Studienleitung, die Studien startet</translation>
    </message>
    <message>
        <source>Send %1 to %2.</source>
        <translation>Senden Sie %1 an %2.</translation>
    </message>
    <message>
        <source>Save the invitation</source>
        <translation>Einladung speichern</translation>
    </message>
    <message>
        <source>This window becomes its hub, and you its first operator. The hub sees no notes. It runs whenever this workspace is open. An administrator can set up one that is always on.</source>
        <translation>Dieses Fenster wird zum Hub des Verbunds und Sie zu seiner ersten Studienleitung. Der Hub sieht keine Notizen. Er läuft, solange dieser Arbeitsbereich geöffnet ist. Die Administration kann einen einrichten, der immer läuft.</translation>
    </message>
    <message>
        <source>Connection to the hub</source>
        <translation>Verbindung zum Hub</translation>
    </message>
    <message>
        <source>This computer only dials out. It needs no open port.</source>
        <translation>Dieser Rechner verbindet sich nur nach außen. Er braucht keinen offenen Port.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Stop and start the site for it to take a new way.</source>
        <translation>Stoppen und starten Sie den Standort, damit er den neuen Weg nimmt.</translation>
    </message>
    <message>
        <source>Save and check</source>
        <translation>Speichern und prüfen</translation>
    </message>
    <message>
        <source>Renew the certificate</source>
        <translation>Zertifikat erneuern</translation>
    </message>
    <message>
        <source>Leave the federation?</source>
        <translation>Den Verbund verlassen?</translation>
    </message>
    <message>
        <source>This workspace&apos;s keys are deleted, and it needs a new invitation to return. What it has spent stays spent.</source>
        <translation>Die Schlüssel dieses Arbeitsbereichs werden gelöscht, und zur Rückkehr braucht er eine neue Einladung. Verbrauchtes bleibt verbraucht.</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Only English, German and Japanese can be masked, and this reads as none of them.</source>
        <translation>Nur Englisch, Deutsch und Japanisch lassen sich maskieren, und dieser Text ist in keiner dieser Sprachen.</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>Stufe %1 · %2</translation>
    </message>
</context>
<context>
    <name>SiteRules</name>
    <message>
        <source>What runs without asking</source>
        <translation>Was ohne Nachfrage läuft</translation>
    </message>
    <message>
        <source>A study within all of this runs while the budget lasts. Any other waits for the privacy officer.</source>
        <translation>Eine Studie innerhalb all dieser Grenzen läuft, solange das Budget reicht. Jede andere wartet auf die Datenschutzbeauftragten.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Largest ε of training</source>
        <translation>Größtes ε für Training</translation>
    </message>
    <message>
        <source>Empty: every study needs approval</source>
        <translation>Leer: Jede Studie braucht eine Genehmigung</translation>
    </message>
    <message>
        <source>Lowest masking level</source>
        <translation>Niedrigste Maskierungsstufe</translation>
    </message>
    <message>
        <source>Countries</source>
        <translation>Länder</translation>
    </message>
    <message>
        <source>Of the hub, the operator and every site: DE, JP</source>
        <translation>Von Hub, Studienleitung und allen Standorten: DE, JP</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Those that this hospital records, with commas</source>
        <translation>Die diese Klinik erfasst, mit Kommas</translation>
    </message>
    <message>
        <source>Sites trusted in a secure sum</source>
        <translation>Vertraute Standorte bei sicherer Summe</translation>
    </message>
    <message>
        <source>The most sites on whose noise a secure sum&apos;s ε may rely. 1 trusts nobody else.</source>
        <translation>Auf das Rauschen wie vieler Standorte sich das ε einer sicheren Summe höchstens stützen darf. 1 vertraut niemandem sonst.</translation>
    </message>
    <message>
        <source>Also answer counts and profiles</source>
        <translation>Auch Zählungen und Profile beantworten</translation>
    </message>
    <message>
        <source>Largest ε of a question</source>
        <translation>Größtes ε einer Anfrage</translation>
    </message>
    <message>
        <source>Topics of counts</source>
        <translation>Themen der Zählungen</translation>
    </message>
    <message>
        <source>Terms and measures, with commas: heart disease, HbA1c</source>
        <translation>Begriffe und Messwerte, mit Kommas: heart disease, HbA1c</translation>
    </message>
    <message>
        <source>The policy is changed.</source>
        <translation>Die Richtlinie ist geändert.</translation>
    </message>
    <message>
        <source>The policy is changed, but no note has the label %1.</source>
        <translation>Die Richtlinie ist geändert, aber keine Notiz hat das Label %1.</translation>
    </message>
    <message>
        <source>Pin another site</source>
        <translation>Anderen Standort hinterlegen</translation>
    </message>
    <message>
        <source>A secure sum needs the fingerprint of each other site. Get it from that site&apos;s own staff, never from the hub.</source>
        <translation>Eine sichere Summe braucht den Fingerabdruck jedes anderen Standorts. Holen Sie ihn bei dessen eigenem Personal ein, nie beim Hub.</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Hinterlegen</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Fingerabdruck</translation>
    </message>
    <message>
        <source>Pinned so far</source>
        <translation>Bisher hinterlegt</translation>
    </message>
    <message>
        <source>%1 is pinned.</source>
        <translation>%1 ist hinterlegt.</translation>
    </message>
    <message>
        <source>A study from another computer</source>
        <translation>Eine Studie von einem anderen Rechner</translation>
    </message>
    <message>
        <source>This study has ended.</source>
        <translation>Diese Studie ist beendet.</translation>
    </message>
    <message>
        <source>The decision is about this one study. The counts below are exact, and stay on this computer.</source>
        <translation>Die Entscheidung gilt nur für diese Studie. Die Zahlen unten sind exakt und bleiben auf diesem Rechner.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Festhalten</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>Genehmigen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
    <message>
        <source>No two records without a patient id are of the same person</source>
        <translation>Keine zwei Einträge ohne Patienten-ID gehören zur selben Person</translation>
    </message>
    <message>
        <source>This hospital records the labels that no patient has</source>
        <translation>Diese Klinik erfasst die Labels, die kein Patient hat</translation>
    </message>
    <message>
        <source>Choose whether to approve or decline.</source>
        <translation>Wählen Sie, ob Sie genehmigen oder ablehnen.</translation>
    </message>
    <message>
        <source>No patient here has the label %1. If this hospital does record it, tick the box.</source>
        <translation>Kein Patient hier hat das Label %1. Falls diese Klinik es doch erfasst, setzen Sie das Häkchen.</translation>
    </message>
    <message>
        <source>The study is approved.</source>
        <translation>Die Studie ist genehmigt.</translation>
    </message>
    <message>
        <source>The study is declined.</source>
        <translation>Die Studie ist abgelehnt.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Adapting</name>
    <message>
        <source>Adapt a model to this hospital</source>
        <translation>Modell an dieses Krankenhaus anpassen</translation>
    </message>
    <message>
        <source>This blends the model with what this workspace&apos;s patients teach, which needs no noise and spends no budget. The result is not covered by ε, so it stays at this hospital.</source>
        <translation>Das Modell wird mit einem Modell der eigenen Patienten dieses Arbeitsbereichs gemischt. Das braucht kein Rauschen und kein Budget. Das Ergebnis ist nicht durch ε gedeckt und bleibt daher in diesem Krankenhaus.</translation>
    </message>
    <message>
        <source>Adapting…</source>
        <translation>Wird angepasst…</translation>
    </message>
    <message>
        <source>This hospital alone</source>
        <translation>Dieses Krankenhaus allein</translation>
    </message>
    <message>
        <source>The model as given</source>
        <translation>Das erhaltene Modell</translation>
    </message>
    <message>
        <source>Adapted</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>Saved %1. The figures are AUROC by cross-validation on this workspace&apos;s patients, and flatter a model that was trained on them.</source>
        <translation>%1 wurde gespeichert. Die Werte sind AUROC aus Kreuzvalidierung mit den Patienten dieses Arbeitsbereichs. Sie schmeicheln einem Modell, das mit ihnen trainiert wurde.</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>Adapt and save…</source>
        <translation>Anpassen und speichern…</translation>
    </message>
    <message>
        <source>Save the adapted model</source>
        <translation>Angepasstes Modell speichern</translation>
    </message>
</context>
<context>
    <name>fcm::ui::AudiencePage</name>
    <message>
        <source>Try a note</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Invent the patient. Nothing that is typed here is kept.</source>
        <translation>Erfinden Sie den Patienten. Nichts, was hier getippt wird, bleibt gespeichert.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>A note to mask</source>
        <translation>Eine Notiz zum Maskieren</translation>
    </message>
    <message>
        <source>Type a clinical note, in English, German or Japanese</source>
        <translation>Tippen Sie eine klinische Notiz auf Deutsch, Englisch oder Japanisch</translation>
    </message>
    <message>
        <source>The box takes up to %1 characters.</source>
        <translation>Das Feld nimmt bis zu %1 Zeichen auf.</translation>
    </message>
    <message>
        <source>The four levels appear here as you type.</source>
        <translation>Hier erscheinen die vier Stufen, während Sie tippen.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::BordersTablePage</name>
    <message>
        <source>One table</source>
        <translation>Eine Tabelle</translation>
    </message>
    <message>
        <source>Patients at each hospital</source>
        <translation>Patienten je Krankenhaus</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Heart failure</source>
        <translation>Herzinsuffizienz</translation>
    </message>
    <message>
        <source>Atrial fibrillation</source>
        <translation>Vorhofflimmern</translation>
    </message>
    <message>
        <source>Type 2 diabetes</source>
        <translation>Typ-2-Diabetes</translation>
    </message>
    <message>
        <source>Kidney function (eGFR) under 60</source>
        <translation>Nierenfunktion (eGFR) unter 60</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Each hospital adds noise to its counts before they leave (ε = %1). The ± is that noise&apos;s 95% margin.</source>
        <translation>Jedes Krankenhaus verrauscht seine Zahlen, bevor sie das Haus verlassen (ε = %1). Das ± ist die 95-%-Spanne dieses Rauschens.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CandidateTable</name>
    <message>
        <source>Likely</source>
        <translation>Wahrscheinlich</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>Not documented</source>
        <translation>Nicht dokumentiert</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Meets every inclusion that the rules can check, and no exclusion is in doubt.</source>
        <translation>Erfüllt jedes Einschlusskriterium, das die Regeln prüfen können, und kein Ausschluss ist fraglich.</translation>
    </message>
    <message>
        <source>Nothing rules the patient out, but the notes leave something unknown.</source>
        <translation>Nichts schließt den Patienten aus, doch die Notizen lassen etwas offen.</translation>
    </message>
    <message>
        <source>Nothing rules the patient out, but the notes never speak of something that is required.</source>
        <translation>Nichts schließt den Patienten aus, doch die Notizen erwähnen etwas Erforderliches nie.</translation>
    </message>
    <message>
        <source>Fails an inclusion, meets an exclusion, or has died.</source>
        <translation>Verfehlt ein Einschlusskriterium, erfüllt ein Ausschlusskriterium oder ist verstorben.</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Last visit</source>
        <translation>Letzter Besuch</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Offen</translation>
    </message>
    <message>
        <source>How many criteria are unknown, or were not checked</source>
        <translation>Wie viele Kriterien unbekannt oder ungeprüft sind</translation>
    </message>
    <message>
        <source>Notes have been added since the decision.</source>
        <translation>Seit der Entscheidung sind Notizen hinzugekommen.</translation>
    </message>
    <message>
        <source>Deceased</source>
        <translation>Verstorben</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Prospect</source>
        <translation>Aussicht</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>The trained model&apos;s score, from 0 to 1</source>
        <translation>Der Wert des trainierten Modells, von 0 bis 1</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CandidatesTab</name>
    <message>
        <source>Whom to list</source>
        <translation>Wer aufgelistet wird</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Still to decide</source>
        <translation>Noch zu entscheiden</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Every patient</source>
        <translation>Alle Patienten</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>What ranks the patients</source>
        <translation>Wonach die Patienten geordnet werden</translation>
    </message>
    <message>
        <source>By the rules</source>
        <translation>Nach den Regeln</translation>
    </message>
    <message>
        <source>By the model</source>
        <translation>Nach dem Modell</translation>
    </message>
    <message>
        <source>Patients screened</source>
        <translation>Geprüfte Patienten</translation>
    </message>
    <message>
        <source>Over all their records. Those who opted out are left out.</source>
        <translation>Über alle ihre Unterlagen. Wer widersprochen hat, bleibt außen vor.</translation>
    </message>
    <message>
        <source>No records have been screened. Import some, or choose the trial again.</source>
        <translation>Es wurden keine Unterlagen geprüft. Importieren Sie welche, oder wählen Sie die Studie erneut.</translation>
    </message>
    <message>
        <source>The Funnel tab shows how many patients each rule lets through.</source>
        <translation>Der Reiter „Trichter“ zeigt, wie viele Patienten jede Regel durchlässt.</translation>
    </message>
    <message>
        <source>Reason for the decision: %1</source>
        <translation>Grund der Entscheidung: %1</translation>
    </message>
    <message>
        <source>By a clinician.</source>
        <translation>Ärztlich bestätigt.</translation>
    </message>
    <message>
        <source>Patients, the best first</source>
        <translation>Patienten, die besten zuerst</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>All hospitals</source>
        <translation>Alle Kliniken</translation>
    </message>
    <message>
        <source>New (%1)</source>
        <translation>Neu (%1)</translation>
    </message>
    <message>
        <source>Screening…</source>
        <translation>Screening läuft…</translation>
    </message>
    <message>
        <source>Nobody to show</source>
        <translation>Niemand anzuzeigen</translation>
    </message>
    <message>
        <source>No patient fits this filter.</source>
        <translation>Kein Patient passt zu diesem Filter.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CodesView</name>
    <message>
        <source>Only what did not link</source>
        <translation>Nur Unverknüpftes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search codes and their texts</source>
        <translation>Codes und ihre Texte durchsuchen</translation>
    </message>
    <message>
        <source>Codes, the commonest first</source>
        <translation>Codes, die häufigsten zuerst</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>Codes</translation>
    </message>
    <message>
        <source>Linked to</source>
        <translation>Verknüpft mit</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>Nicht verknüpft</translation>
    </message>
    <message>
        <source>Diagnoses, values, drugs, procedures and allergies: %1. Not linked to a concept or a measure: %2. A rule can still ask for those by their code. The 500 commonest codes that match are shown.</source>
        <translation>Diagnosen, Werte, Arzneimittel, Prozeduren und Allergien: %1. Mit keinem Konzept und keiner Messgröße verknüpft: %2. Eine Regel kann diese dennoch über ihren Code abfragen. Gezeigt werden die 500 häufigsten passenden Codes.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CohortTableView</name>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prävalenz</translation>
    </message>
    <message>
        <source>Kaplan–Meier curve</source>
        <translation>Kaplan-Meier-Kurve</translation>
    </message>
    <message>
        <source>Table 1</source>
        <translation>Tabelle 1</translation>
    </message>
    <message>
        <source>Patients who meet both rows</source>
        <translation>Patienten, die beide Zeilen erfüllen</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Gemeinsam</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>How many patients meet each two rows. Tick “Count the rows in pairs too”.</source>
        <translation>Wie viele Patienten je zwei Zeilen erfüllen. Kreuzen Sie „Zeilen auch paarweise zählen“ an.</translation>
    </message>
    <message>
        <source>The share still free of an outcome. It needs an index date and an outcome.</source>
        <translation>Der Anteil, der noch ohne Endpunkt ist. Dazu braucht es ein Indexdatum und einen Endpunkt.</translation>
    </message>
    <message>
        <source>Every row, among all</source>
        <translation>Jede Zeile, unter allen</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>Weiblich</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>Männlich</translation>
    </message>
    <message>
        <source>Other or unknown</source>
        <translation>Divers oder unbekannt</translation>
    </message>
    <message>
        <source>Under 18</source>
        <translation>Unter 18</translation>
    </message>
    <message>
        <source>18 to 39</source>
        <translation>18 bis 39</translation>
    </message>
    <message>
        <source>40 to 64</source>
        <translation>40 bis 64</translation>
    </message>
    <message>
        <source>65 to 79</source>
        <translation>65 bis 79</translation>
    </message>
    <message>
        <source>80 or over</source>
        <translation>80 und älter</translation>
    </message>
    <message>
        <source>Age unknown</source>
        <translation>Alter unbekannt</translation>
    </message>
    <message>
        <source>Exact, and not covered by ε</source>
        <translation>Exakt und nicht durch ε gedeckt</translation>
    </message>
    <message>
        <source>Noised, at ε = %1</source>
        <translation>Verrauscht, bei ε = %1</translation>
    </message>
    <message>
        <source>A rehearsal at ε = %1, not covered by ε</source>
        <translation>Ein Probelauf bei ε = %1, nicht durch ε gedeckt</translation>
    </message>
    <message>
        <source>A real table of %1, at ε = %2. It may be shared.</source>
        <translation>Eine echte Tabelle vom %1, bei ε = %2. Sie darf weitergegeben werden.</translation>
    </message>
    <message>
        <source>It must stay in this hospital.</source>
        <translation>Sie muss in diesem Krankenhaus bleiben.</translation>
    </message>
    <message>
        <source>Percentages are of those for whom a row is known.</source>
        <translation>Prozentwerte beziehen sich auf alle, bei denen die Zeile bekannt ist.</translation>
    </message>
    <message>
        <source>Square brackets hold the 95% interval of the noise.</source>
        <translation>In eckigen Klammern steht das 95-%-Intervall des Rauschens.</translation>
    </message>
    <message>
        <source>Left out, since they may or may not belong: %1.</source>
        <translation>Ausgelassen, da die Zugehörigkeit offen ist: %1.</translation>
    </message>
    <message>
        <source>Ids at several hospitals, which each count as one person: %1.</source>
        <translation>IDs an mehreren Krankenhäusern, die je als eine Person zählen: %1.</translation>
    </message>
    <message>
        <source>No answer yet.</source>
        <translation>Noch keine Antwort.</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>Endpunkt unbekannt</translation>
    </message>
    <message>
        <source>Free of: %1</source>
        <translation>Frei von: %1</translation>
    </message>
    <message>
        <source>Days since the index date</source>
        <translation>Tage seit dem Indexdatum</translation>
    </message>
    <message>
        <source>Share without the outcome</source>
        <translation>Anteil ohne Endpunkt</translation>
    </message>
    <message>
        <source>Show the prevalence or the curve first.</source>
        <translation>Zeigen Sie zuerst die Prävalenz oder die Kurve an.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CohortsPage</name>
    <message>
        <source>Hospitals: %1. The 95% intervals will be ±%2 for the patients and ±%3 for a row.</source>
        <translation>Krankenhäuser: %1. Die 95-%-Intervalle werden ±%2 für die Patienten und ±%3 für eine Zeile betragen.</translation>
    </message>
    <message>
        <source>Within a group: ±%1.</source>
        <translation>Innerhalb einer Gruppe: ±%1.</translation>
    </message>
    <message>
        <source>At the curve&apos;s end, for 1,000 patients: ±%1 or more.</source>
        <translation>Am Ende der Kurve, bei 1.000 Patienten: ±%1 oder mehr.</translation>
    </message>
    <message>
        <source>Cohorts</source>
        <translation>Kohorten</translation>
    </message>
    <message>
        <source>Tables that were paid for</source>
        <translation>Bezahlte Tabellen</translation>
    </message>
    <message>
        <source>Earlier tables</source>
        <translation>Frühere Tabellen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation>Tabelle speichern…</translation>
    </message>
    <message>
        <source>Save the figure…</source>
        <translation>Abbildung speichern…</translation>
    </message>
    <message>
        <source>Train on this cohort</source>
        <translation>Mit dieser Kohorte trainieren</translation>
    </message>
    <message>
        <source>Each hospital spends ε = %1</source>
        <translation>Jede Klinik verbraucht ε = %1</translation>
    </message>
    <message>
        <source>One charge pays for the whole table. Fewer rows and groups make its intervals narrower.</source>
        <translation>Eine Buchung bezahlt die ganze Tabelle. Weniger Zeilen und Gruppen machen ihre Intervalle schmaler.</translation>
    </message>
    <message>
        <source>Masking level of the records that are counted</source>
        <translation>Maskierungsstufe der gezählten Unterlagen</translation>
    </message>
    <message>
        <source>0 · Original</source>
        <translation>0 · Original</translation>
    </message>
    <message>
        <source>1 · Parent</source>
        <translation>1 · Oberbegriff</translation>
    </message>
    <message>
        <source>2 · Category</source>
        <translation>2 · Kategorie</translation>
    </message>
    <message>
        <source>3 · Placeholder</source>
        <translation>3 · Platzhalter</translation>
    </message>
    <message>
        <source>Through the hub…</source>
        <translation>Über den Hub…</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Here, for real…</source>
        <translation>Hier, echt…</translation>
    </message>
    <message>
        <source>This workspace has no records. Import some, or ask the federation&apos;s sites through the hub.</source>
        <translation>Dieser Arbeitsbereich hat keine Unterlagen. Importieren Sie welche, oder fragen Sie die Standorte des Verbunds über den Hub.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Spend privacy budget?</source>
        <translation>Datenschutzbudget verbrauchen?</translation>
    </message>
    <message>
        <source>Each hospital that can pay is charged ε = %1, which is never refunded. The table may then be shared.</source>
        <translation>Jedes Krankenhaus, dessen Budget reicht, wird mit ε = %1 belastet. Das wird nie erstattet. Die Tabelle darf dann weitergegeben werden.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>A table through the hub</source>
        <translation>Eine Tabelle über den Hub</translation>
    </message>
    <message>
        <source>Each site that accepts spends ε = %1 of its own budget, once. The hub and the sites see the rules. A site whose policy does not allow this waits for its privacy officer.</source>
        <translation>Jeder Standort, der annimmt, gibt einmalig ε = %1 seines eigenen Budgets aus. Der Hub und die Standorte sehen die Regeln. Ein Standort, dessen Richtlinie das nicht erlaubt, wartet auf seinen Datenschutzbeauftragten.</translation>
    </message>
    <message>
        <source>There is no table to save yet.</source>
        <translation>Es gibt noch keine Tabelle zum Speichern.</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>For a word processor (*.html);;Every figure (*.csv);;JSON (*.json)</source>
        <translation>Für eine Textverarbeitung (*.html);;Alle Zahlen (*.csv);;JSON (*.json)</translation>
    </message>
    <message>
        <source>Saved. It may be shared.</source>
        <translation>Gespeichert. Die Datei darf weitergegeben werden.</translation>
    </message>
    <message>
        <source>Saved. It is not covered by ε.</source>
        <translation>Gespeichert. Die Datei ist nicht durch ε gedeckt.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Comparison</name>
    <message>
        <source>Compare saved runs</source>
        <translation>Gespeicherte Läufe vergleichen</translation>
    </message>
    <message>
        <source>Runs to compare</source>
        <translation>Zu vergleichende Läufe</translation>
    </message>
    <message>
        <source>The runs&apos; figures, and the settings in which they differ</source>
        <translation>Die Kennzahlen der Läufe und die Einstellungen, in denen sie sich unterscheiden</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Plot against</source>
        <translation>Auftragen gegen</translation>
    </message>
    <message>
        <source>Save the chart…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>Run %1 (real, noised)</source>
        <translation>Lauf %1 (echt, verrauscht)</translation>
    </message>
    <message>
        <source>Run %1 (rehearsal)</source>
        <translation>Lauf %1 (Probelauf)</translation>
    </message>
    <message>
        <source>Seconds over the links</source>
        <translation>Sekunden über die Verbindungen</translation>
    </message>
    <message>
        <source>Training steps</source>
        <translation>Trainingsschritte</translation>
    </message>
    <message>
        <source>Megabytes sent</source>
        <translation>Gesendete Megabyte</translation>
    </message>
    <message>
        <source>The runs&apos; learning curves</source>
        <translation>Die Lernkurven der Läufe</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Confirmations</name>
    <message>
        <source>Before anything is released</source>
        <translation>Bevor etwas freigegeben wird</translation>
    </message>
    <message>
        <source>The guarantee rests on things that only a person can know. What you confirm is logged.</source>
        <translation>Die Garantie beruht auf Dingen, die nur ein Mensch wissen kann. Was Sie bestätigen, wird protokolliert.</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>Some images from %1 have no patient id.</source>
        <translation>Einige Bilder aus %1 haben keine Patienten-ID.</translation>
    </message>
    <message>
        <source>Some notes from %1 have no patient id.</source>
        <translation>Einige Notizen aus %1 haben keine Patienten-ID.</translation>
    </message>
    <message>
        <source>If one person can have several, ε would not protect them: erase that import, and import it again with the column of patient ids.</source>
        <translation>Wenn eine Person mehrere haben kann, würde ε sie nicht schützen: Löschen Sie diesen Import und importieren Sie ihn erneut mit der Spalte der Patienten-IDs.</translation>
    </message>
    <message>
        <source>No two of them are of the same person</source>
        <translation>Keine zwei davon gehören zur selben Person</translation>
    </message>
    <message>
        <source>Hospitals&apos; names leave with the results. These came from the records of only a few patients: %1.</source>
        <translation>Die Namen der Krankenhäuser gehen mit den Ergebnissen hinaus. Diese stammen aus den Akten nur weniger Patienten: %1.</translation>
    </message>
    <message>
        <source>They are the names of hospitals</source>
        <translation>Es sind Namen von Krankenhäusern</translation>
    </message>
    <message>
        <source>An id at several hospitals</source>
        <translation>Eine ID in mehreren Krankenhäusern</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>Eine Person</translation>
    </message>
    <message>
        <source>Other people: each hospital has its own ids</source>
        <translation>Verschiedene Personen: Jedes Krankenhaus hat eigene IDs</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CostCard</name>
    <message>
        <source>AUROC against ε at each masking level</source>
        <translation>AUROC gegen ε auf jeder Maskierungsstufe</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Target AUROC</source>
        <translation>Ziel-AUROC</translation>
    </message>
    <message>
        <source>The AUROC that the study needs: 0.5 is chance, and 1 is perfect</source>
        <translation>Die AUROC, die die Studie braucht: 0,5 ist Zufall, 1 ist perfekt</translation>
    </message>
    <message>
        <source>Give the study this ε and masking level</source>
        <translation>Der Studie dieses ε und diese Maskierungsstufe geben</translation>
    </message>
    <message>
        <source>What privacy costs, rehearsed</source>
        <translation>Was Schutz kostet, im Probelauf</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>ε (smaller is more private)</source>
        <translation>ε (kleiner schützt mehr)</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Rehearsing…</source>
        <translation>Probelauf…</translation>
    </message>
    <message>
        <source>Measure rehearses the study at each ε and masking level. It spends no budget.</source>
        <translation>„Messen“ probt die Studie bei jedem ε und jeder Stufe. Das verbraucht kein Budget.</translation>
    </message>
    <message>
        <source>After %1 of %2: </source>
        <translation>Nach %1 von %2: </translation>
    </message>
</context>
<context>
    <name>fcm::ui::CriteriaTab</name>
    <message>
        <source>Criteria and their rules. Enter edits one.</source>
        <translation>Kriterien und ihre Regeln. Die Eingabetaste bearbeitet eines.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Inclusion</source>
        <translation>Einschluss</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Ausschluss</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>Braucht einen Menschen</translation>
    </message>
    <message>
        <source>Edited: %1</source>
        <translation>Bearbeitet: %1</translation>
    </message>
    <message>
        <source>In part: %1</source>
        <translation>Teilweise: %1</translation>
    </message>
    <message>
        <source>Checked by a rule: %1. In part: %2. Left for a person: %3. Read the rules before you rely on them. The figures count patients.</source>
        <translation>Per Regel geprüft: %1. Teilweise: %2. Einem Menschen überlassen: %3. Lesen Sie die Regeln, bevor Sie sich darauf verlassen. Die Zahlen zählen Patienten.</translation>
    </message>
    <message>
        <source>Select a criterion on the Criteria tab first.</source>
        <translation>Wählen Sie zuerst ein Kriterium im Reiter „Kriterien“.</translation>
    </message>
    <message>
        <source>Edit of a criterion</source>
        <translation>Änderung eines Kriteriums</translation>
    </message>
    <message>
        <source>New criterion</source>
        <translation>Neues Kriterium</translation>
    </message>
    <message>
        <source>Removal of a criterion</source>
        <translation>Entfernen eines Kriteriums</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Dialog</name>
    <message>
        <source>Medical, with no concept</source>
        <translation>Medizinisch, ohne Konzept</translation>
    </message>
    <message>
        <source>What is “%1”?</source>
        <translation>Was ist „%1“?</translation>
    </message>
    <message>
        <source>Mask as this</source>
        <translation>So maskieren</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Type a concept, or a kind such as name, date or occupation</source>
        <translation>Ein Konzept (auf Englisch) oder eine Art wie Name, Datum oder Beruf</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Export masked notes</source>
        <translation>Maskierte Notizen exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv);;JSON Lines (*.jsonl);;Zip with a manifest (*.zip)</source>
        <translation>CSV (*.csv);;JSON Lines (*.jsonl);;Zip mit Manifest (*.zip)</translation>
    </message>
    <message>
        <source>Exported 1 note.</source>
        <translation>1 Notiz exportiert.</translation>
    </message>
    <message>
        <source>Exported %1 notes.</source>
        <translation>%1 Notizen exportiert.</translation>
    </message>
    <message>
        <source> Left out: %1.</source>
        <translation> Ausgelassen: %1.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Identifiers</source>
        <translation>Identifikatoren</translation>
    </message>
    <message>
        <source>Placeholders, such as [NAME]</source>
        <translation>Platzhalter wie [NAME]</translation>
    </message>
    <message>
        <source>Invented names, places and numbers</source>
        <translation>Erfundene Namen, Orte und Nummern</translation>
    </message>
    <message>
        <source>Among invented names, a name that was missed does not stand out.</source>
        <translation>Unter erfundenen Namen fällt ein übersehener nicht auf.</translation>
    </message>
    <message>
        <source>Include labels, masked like the text</source>
        <translation>Labels mitgeben, maskiert wie der Text</translation>
    </message>
    <message>
        <source>Also include notes that are not approved for this level: %1</source>
        <translation>Auch Notizen mitgeben, die für diese Stufe nicht freigegeben sind: %1</translation>
    </message>
    <message>
        <source>Approved for this level: %1. Identifiers go at every level, and every id becomes a pseudonym. Notes that are held back, opted out or in another language never leave.</source>
        <translation>Für diese Stufe freigegeben: %1. Identifikatoren entfallen auf jeder Stufe, und jede ID wird zum Pseudonym. Notizen, die zurückgehalten sind, einem Widerspruch unterliegen oder in einer anderen Sprache stehen, verlassen das Haus nie.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>All hospitals</source>
        <translation>Alle Kliniken</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Shift them for each patient</source>
        <translation>Je Patient verschieben</translation>
    </message>
    <message>
        <source>Shift them; 03/04 is 3 April</source>
        <translation>Verschieben; 03/04 ist der 3. April</translation>
    </message>
    <message>
        <source>Shift them; 03/04 is March 4</source>
        <translation>Verschieben; 03/04 ist der 4. März</translation>
    </message>
    <message>
        <source>with %1 confidence, at most %2 of the %3 unread notes (%4) have a miss.</source>
        <translation>Mit %1 Konfidenz haben höchstens %2 der %3 ungelesenen Notizen (%4) einen Fehler.</translation>
    </message>
    <message>
        <source>Sign off a batch</source>
        <translation>Stapel abzeichnen</translation>
    </message>
    <message>
        <source>Draw the sample</source>
        <translation>Stichprobe ziehen</translation>
    </message>
    <message>
        <source>Read a random sample of the waiting notes at level %1, and approve the rest on its strength. A sampled note that you correct or hold back counts as a miss, so settle the terms first.</source>
        <translation>Lesen Sie eine Zufallsstichprobe der wartenden Notizen auf Stufe %1 und geben Sie die übrigen auf dieser Grundlage frei. Eine gezogene Notiz, die Sie korrigieren oder zurückhalten, zählt als Fehler. Klären Sie also zuerst die Begriffe.</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Notes to read</source>
        <translation>Zu lesende Notizen</translation>
    </message>
    <message>
        <source>No notes to read.</source>
        <translation>Keine Notizen zu lesen.</translation>
    </message>
    <message>
        <source>If you find no miss, then %1</source>
        <translation>Wenn Sie keinen Fehler finden: %1</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>Abzeichnen</translation>
    </message>
    <message>
        <source>Read the sample</source>
        <translation>Stichprobe lesen</translation>
    </message>
    <message>
        <source>The batch has %1 notes, at level %2. Of the sample of %3, you have read %4, and %5 had a miss.</source>
        <translation>Der Stapel hat %1 Notizen auf Stufe %2. Von der Stichprobe aus %3 haben Sie %4 gelesen, und %5 hatten einen Fehler.</translation>
    </message>
    <message>
        <source>So %1</source>
        <translation>Daraus folgt: %1</translation>
    </message>
    <message>
        <source>If you find no more, then %1</source>
        <translation>Wenn Sie keine weiteren finden: %1</translation>
    </message>
    <message>
        <source>Signing off approves the unread notes in your name, as they stand, with any flagged words still in them. The audit log records the bound.</source>
        <translation>Das Abzeichnen gibt die ungelesenen Notizen in Ihrem Namen frei, so wie sie sind, samt allen markierten Wörtern. Das Prüfprotokoll hält die Schranke fest.</translation>
    </message>
    <message>
        <source>Discard the batch</source>
        <translation>Stapel verwerfen</translation>
    </message>
    <message>
        <source>Erase this import?</source>
        <translation>Diesen Import löschen?</translation>
    </message>
    <message>
        <source>The %1 images that “%2” added will be erased from this workspace. Privacy budget that was spent on them stays spent.</source>
        <translation>Die %1 Bilder aus „%2“ werden aus diesem Arbeitsbereich gelöscht. Für sie verbrauchtes Budget bleibt verbraucht.</translation>
    </message>
    <message>
        <source>The %1 notes that “%2” added will be erased from this workspace, with their decisions and approvals. Privacy budget that was spent on them stays spent.</source>
        <translation>Die %1 Notizen aus „%2“ werden samt Entscheidungen und Freigaben aus diesem Arbeitsbereich gelöscht. Für sie verbrauchtes Budget bleibt verbraucht.</translation>
    </message>
    <message>
        <source>Every saved rehearsal goes too, since it may have learnt from them.</source>
        <translation>Auch alle gespeicherten Probeläufe werden gelöscht, da sie daraus gelernt haben können.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Erased 1 image.</source>
        <translation>1 Bild gelöscht.</translation>
    </message>
    <message>
        <source>Erased %1 images.</source>
        <translation>%1 Bilder gelöscht.</translation>
    </message>
    <message>
        <source>Erased 1 note.</source>
        <translation>1 Notiz gelöscht.</translation>
    </message>
    <message>
        <source>Erased %1 notes.</source>
        <translation>%1 Notizen gelöscht.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>Importe</translation>
    </message>
    <message>
        <source>What the selected import skipped (the first 2,000)</source>
        <translation>Was der gewählte Import übersprungen hat (die ersten 2.000)</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>Schon vorhanden</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Erase this import…</source>
        <translation>Diesen Import löschen…</translation>
    </message>
    <message>
        <source>Images left out: %1.</source>
        <translation>Ausgelassene Bilder: %1.</translation>
    </message>
    <message>
        <source>Erase this patient for good?</source>
        <translation>Diesen Patienten endgültig löschen?</translation>
    </message>
    <message>
        <source>Notes without a patient id that mention one of theirs, and were left: %1.</source>
        <translation>Verbliebene Notizen ohne Patienten-ID, die eine ID dieser Person nennen: %1.</translation>
    </message>
    <message>
        <source>Traces may remain until the file can be rewritten: %1</source>
        <translation>Bis die Datei neu geschrieben werden kann, können Spuren bleiben: %1</translation>
    </message>
    <message>
        <source>Rows that matched nobody: %1 of %2.</source>
        <translation>Zeilen ohne Treffer: %1 von %2.</translation>
    </message>
    <message>
        <source>So will its coded facts: %1.</source>
        <translation>Ebenso seine kodierten Daten: %1.</translation>
    </message>
    <message>
        <source>Everything of patient “%1” at %2 will be erased from this workspace, and so will every saved rehearsal, which may have learnt from them. This cannot be undone. Backups, exports and real runs are not changed.</source>
        <translation>Alles zu Patient „%1“ in %2 wird aus diesem Arbeitsbereich gelöscht, ebenso jeder gespeicherte Probelauf, der daraus gelernt haben kann. Das lässt sich nicht rückgängig machen. Sicherungen, Exporte und echte Läufe bleiben unverändert.</translation>
    </message>
    <message>
        <source>Erased the patient. Notes: %1. Images: %2. Coded facts: %3.</source>
        <translation>Der Patient wurde gelöscht. Notizen: %1. Bilder: %2. Kodierte Daten: %3.</translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation>Patient suchen</translation>
    </message>
    <message>
        <source>Give any of the patient&apos;s ids.</source>
        <translation>Geben Sie eine der IDs des Patienten an.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Patient id</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>Show their timeline</source>
        <translation>Verlauf anzeigen</translation>
    </message>
    <message>
        <source>Erase them…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Coded facts</source>
        <translation>Kodierte Daten</translation>
    </message>
    <message>
        <source>Labels, by note or patient</source>
        <translation>Labels, je Notiz oder Patient</translation>
    </message>
    <message>
        <source>Matched 1 note.</source>
        <translation>1 Notiz zugeordnet.</translation>
    </message>
    <message>
        <source>Matched %1 notes.</source>
        <translation>%1 Notizen zugeordnet.</translation>
    </message>
    <message>
        <source>Ids of patients who opted out</source>
        <translation>IDs der Patienten, die widersprochen haben</translation>
    </message>
    <message>
        <source>Patients on the opt-out list: %1. Notes left out: %2.</source>
        <translation>Patienten auf der Widerspruchsliste: %1. Ausgelassene Notizen: %2.</translation>
    </message>
    <message>
        <source>A presentation opens and saves no files.</source>
        <translation>Eine Präsentation öffnet und speichert keine Dateien.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Save figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>Picture (*.png);;Drawing (*.svg);;Values (*.csv)</source>
        <translation>Bild (*.png);;Zeichnung (*.svg);;Werte (*.csv)</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation>Einstellungen übernehmen</translation>
    </message>
    <message>
        <source>Shared on %1.</source>
        <translation>Geteilt am %1.</translation>
    </message>
    <message>
        <source>Synthetic data: every patient is invented.</source>
        <translation>Synthetische Daten: Alle Patienten sind erfunden.</translation>
    </message>
    <message>
        <source>It has no results: only those that ε covers are shared.</source>
        <translation>Sie enthält keine Ergebnisse: Geteilt werden nur solche, die ε abdeckt.</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>Share the study</source>
        <translation>Studie teilen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>One zip with the settings, the shareable report, and the results and figures of a real run. It holds no note, and no figure that the ledger was not charged for, so rehearsals are not offered.</source>
        <translation>Eine Zip-Datei mit den Einstellungen, dem teilbaren Bericht und den Ergebnissen und Abbildungen eines echten Laufs. Sie enthält keine Notiz und keine Zahl, die nicht im Budgetbuch verbucht ist. Probeläufe stehen daher nicht zur Wahl.</translation>
    </message>
    <message>
        <source>Run %1 · %2</source>
        <translation>Lauf %1 · %2</translation>
    </message>
    <message>
        <source>The study as it is set now, without results</source>
        <translation>Die Studie, wie sie jetzt eingestellt ist, ohne Ergebnisse</translation>
    </message>
    <message>
        <source>Shared studies (*.zip)</source>
        <translation>Geteilte Studien (*.zip)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Open a shared study</source>
        <translation>Geteilte Studie öffnen</translation>
    </message>
    <message>
        <source>Back up the workspace</source>
        <translation>Arbeitsbereich sichern</translation>
    </message>
    <message>
        <source>Workspaces (*.fcm)</source>
        <translation>Arbeitsbereiche (*.fcm)</translation>
    </message>
    <message>
        <source>Backed up to %1. It opens with today&apos;s passphrases.</source>
        <translation>Gesichert in %1. Die Sicherung öffnet sich mit den heutigen Passphrasen.</translation>
    </message>
    <message>
        <source>Backed up to %1. It holds the notes, and is not encrypted.</source>
        <translation>Gesichert in %1. Die Datei enthält die Notizen und ist nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>The vocabulary is now %1. %2</source>
        <translation>Das Vokabular ist jetzt %1. %2</translation>
    </message>
    <message>
        <source>Vocabulary and tagger</source>
        <translation>Vokabular und Tagger</translation>
    </message>
    <message>
        <source>Find terms again</source>
        <translation>Begriffe neu suchen</translation>
    </message>
    <message>
        <source>This workspace&apos;s terms were found with the vocabulary “%1”: %2 concepts and %3 terms. If you change it, your decisions are kept, and approved notes whose masked text changes go back to the queue.</source>
        <translation>Die Begriffe dieses Arbeitsbereichs wurden mit dem Vokabular „%1“ gefunden: %2 Konzepte und %3 Begriffe. Bei einem Wechsel bleiben Ihre Entscheidungen erhalten, und freigegebene Notizen, deren maskierter Text sich ändert, gehen zurück in die Prüfung.</translation>
    </message>
    <message>
        <source>The standard vocabulary</source>
        <translation>Das Standardvokabular</translation>
    </message>
    <message>
        <source>UMLS, MeSH XML, OBO or a table of local terms</source>
        <translation>UMLS, MeSH-XML, OBO oder eine Tabelle eigener Begriffe</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>Dateien importieren…</translation>
    </message>
    <message>
        <source>Import a UMLS folder…</source>
        <translation>UMLS-Ordner importieren…</translation>
    </message>
    <message>
        <source>Imported before…</source>
        <translation>Früher importiert…</translation>
    </message>
    <message>
        <source>Compiled vocabulary</source>
        <translation>Kompiliertes Vokabular</translation>
    </message>
    <message>
        <source>Vocabularies (*.fcmv)</source>
        <translation>Vokabulare (*.fcmv)</translation>
    </message>
    <message>
        <source>A UMLS release, MeSH XML, OBO files and tables of local terms add to the standard vocabulary.</source>
        <translation>Eine UMLS-Ausgabe, MeSH-XML, OBO-Dateien und Tabellen eigener Begriffe ergänzen das Standardvokabular.</translation>
    </message>
    <message>
        <source>BERT tagger</source>
        <translation>BERT-Tagger</translation>
    </message>
    <message>
        <source>Off. To turn it on, give a model&apos;s folder, or the name of one you downloaded.</source>
        <translation>Aus. Zum Einschalten den Ordner eines Modells oder den Namen eines heruntergeladenen angeben.</translation>
    </message>
    <message>
        <source>BERT tagger (much slower)</source>
        <translation>BERT-Tagger (viel langsamer)</translation>
    </message>
    <message>
        <source>A comparison needs two saved runs. Change a setting, and rehearse again.</source>
        <translation>Ein Vergleich braucht zwei gespeicherte Läufe. Ändern Sie eine Einstellung und proben Sie erneut.</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Umlaufzeit</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Jitter (±)</source>
        <translation>Jitter (±)</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>Bandbreite</translation>
    </message>
    <message>
        <source> Mbit/s</source>
        <translation> Mbit/s</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation>Paketverlust</translation>
    </message>
    <message>
        <source>Drops out after</source>
        <translation>Fällt aus nach</translation>
    </message>
    <message>
        <source> updates</source>
        <translation> Updates</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Returns in</source>
        <translation>Zurück nach</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Site %1</source>
        <translation>Standort %1</translation>
    </message>
    <message>
        <source>Every site</source>
        <translation>Jeder Standort</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelle (*.safetensors)</translation>
    </message>
    <message>
        <source>Exported the model, with its card in %1.</source>
        <translation>Das Modell ist exportiert, seine Modellkarte steht in %1.</translation>
    </message>
    <message>
        <source>Export the model of run %1</source>
        <translation>Modell von Lauf %1 exportieren</translation>
    </message>
    <message>
        <source>The weights are saved as safetensors, with a model card beside them. No budget is spent.</source>
        <translation>Die Gewichte werden als safetensors gespeichert, daneben eine Modellkarte. Das verbraucht kein Budget.</translation>
    </message>
    <message>
        <source>Export model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>New criterion</source>
        <translation>Neues Kriterium</translation>
    </message>
    <message>
        <source>Edit criterion</source>
        <translation>Kriterium bearbeiten</translation>
    </message>
    <message>
        <source>The rule holds when the words do, so a patient who meets an exclusion&apos;s rule is ruled out.</source>
        <translation>Die Regel gilt, wenn der Wortlaut gilt. Wer die Regel eines Ausschlusskriteriums erfüllt, ist also ausgeschlossen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Inclusion</source>
        <translation>Einschluss</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>Ausschluss</translation>
    </message>
    <message>
        <source>The protocol&apos;s words</source>
        <translation>Wortlaut des Prüfplans</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Left empty, the rule is read from the words.</source>
        <translation>Bleibt das Feld leer, wird die Regel aus dem Wortlaut gelesen.</translation>
    </message>
    <message>
        <source>What a rule can say</source>
        <translation>Was eine Regel ausdrücken kann</translation>
    </message>
    <message>
        <source>This needs a person.</source>
        <translation>Das braucht einen Menschen.</translation>
    </message>
    <message>
        <source>The rule is understood.</source>
        <translation>Die Regel ist verstanden.</translation>
    </message>
    <message>
        <source>Understood as: %1</source>
        <translation>Verstanden als: %1</translation>
    </message>
    <message>
        <source>Trials added: %1. Already here: %2.</source>
        <translation>Hinzugefügte Prüfungen: %1. Schon vorhanden: %2.</translation>
    </message>
    <message>
        <source>Studies skipped: %1. %2</source>
        <translation>Übersprungene Studien: %1. %2</translation>
    </message>
    <message>
        <source>Add trials</source>
        <translation>Prüfungen hinzufügen</translation>
    </message>
    <message>
        <source>Criteria (*.json *.jsonl *.txt *.md *.docx *.odt *.pdf *.gz *.zip);;All files (*)</source>
        <translation>Kriterien (*.json *.jsonl *.txt *.md *.docx *.odt *.pdf *.gz *.zip);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Paste a trial&apos;s criteria</source>
        <translation>Kriterien einer Prüfung einfügen</translation>
    </message>
    <message>
        <source>A heading, and then one criterion on each line. A study&apos;s JSON will do too.</source>
        <translation>Eine Überschrift, dann je Zeile ein Kriterium, auf Englisch. Das JSON einer Studie geht auch.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Short, such as its NCT number. JSON brings its own.</source>
        <translation>Kurz, etwa die NCT-Nummer. JSON bringt seinen eigenen mit.</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>Rename trial</source>
        <translation>Prüfung umbenennen</translation>
    </message>
    <message>
        <source>A trained model knows its trial by name, so a new name needs a new model.</source>
        <translation>Ein trainiertes Modell kennt seine Prüfung beim Namen, ein neuer Name braucht also ein neues Modell.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>Criterion %1: %2</source>
        <translation>Kriterium %1: %2</translation>
    </message>
    <message>
        <source>Declined to take part</source>
        <translation>Hat die Teilnahme abgelehnt</translation>
    </message>
    <message>
        <source>Could not be reached</source>
        <translation>War nicht zu erreichen</translation>
    </message>
    <message>
        <source>Their doctor advises against it</source>
        <translation>Der behandelnde Arzt rät ab</translation>
    </message>
    <message>
        <source>Reject the patient</source>
        <translation>Patienten verwerfen</translation>
    </message>
    <message>
        <source>The reason goes into the screening log. Choose one, or type your own.</source>
        <translation>Der Grund kommt ins Screening-Protokoll. Wählen Sie einen, oder geben Sie einen eigenen ein.</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>Choose or type a reason.</source>
        <translation>Wählen Sie einen Grund, oder geben Sie einen ein.</translation>
    </message>
    <message>
        <source>Export the list</source>
        <translation>Liste exportieren</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Confirmed, and candidates still to decide</source>
        <translation>Bestätigte und noch offene Kandidaten</translation>
    </message>
    <message>
        <source>Confirmed only</source>
        <translation>Nur bestätigte</translation>
    </message>
    <message>
        <source>The screening log: everyone, and why they are out</source>
        <translation>Das Screening-Protokoll: alle, mit Ausschlussgrund</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>Dargestellt als</translation>
    </message>
    <message>
        <source>Pseudonyms, with no word of any note</source>
        <translation>Pseudonyme, ohne ein Wort aus den Notizen</translation>
    </message>
    <message>
        <source>Ids and names, with reasons and evidence: for this hospital only</source>
        <translation>IDs und Namen, mit Gründen und Belegen: nur für dieses Krankenhaus</translation>
    </message>
    <message>
        <source>Patients who opted out are never in it. It tells of each patient&apos;s health even under a pseudonym, and ε does not cover it.</source>
        <translation>Patienten, die widersprochen haben, stehen nie darin. Die Liste verrät auch unter Pseudonym etwas über die Gesundheit jedes Patienten, und ε deckt sie nicht.</translation>
    </message>
    <message>
        <source>CSV (*.csv);;JSON Lines (*.jsonl)</source>
        <translation>CSV (*.csv);;JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Patients exported: %1.</source>
        <translation>Exportierte Patienten: %1.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>Bis %1</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Suspected</source>
        <translation>Verdacht</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Age %1</source>
        <translation>Alter %1</translation>
    </message>
    <message>
        <source>Deceased</source>
        <translation>Verstorben</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Value to plot</source>
        <translation>Darzustellender Wert</translation>
    </message>
    <message>
        <source>A value over time</source>
        <translation>Ein Wert im Verlauf</translation>
    </message>
    <message>
        <source>Notes, codes and values, the latest first</source>
        <translation>Notizen, Codes und Werte, die neuesten zuerst</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Linked to</source>
        <translation>Verknüpft mit</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>Nicht verknüpft</translation>
    </message>
    <message>
        <source>Showing the latest %1 of %2. Double-click a note to open it.</source>
        <translation>Gezeigt werden die neuesten %1 von %2. Ein Doppelklick öffnet eine Notiz.</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Diagnose</translation>
    </message>
    <message>
        <source>Observation</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>Medication</source>
        <translation>Arzneimittel</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Prozedur</translation>
    </message>
    <message>
        <source>Allergy</source>
        <translation>Allergie</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Besuch</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>Tod</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Geburt</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>fcm::ui::EncodingPanel</name>
    <message>
        <source>These files are in an unexpected encoding. Choose the one in which each reads right.</source>
        <translation>Diese Dateien haben eine unerwartete Zeichenkodierung. Wählen Sie jeweils die, in der der Text stimmt.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>Westeuropäisch</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Mitteleuropäisch</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>Kyrillisch</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>Griechisch</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Türkisch</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Chinesisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Files in another encoding</source>
        <translation>Dateien in anderer Zeichenkodierung</translation>
    </message>
    <message>
        <source>For the selected files</source>
        <translation>Für die markierten Dateien</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Reads as</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Not valid in this encoding: %1</source>
        <translation>In dieser Kodierung ungültig: %1</translation>
    </message>
</context>
<context>
    <name>fcm::ui::EvaluationDialog</name>
    <message>
        <source>How good is the model?</source>
        <translation>Wie gut ist das Modell?</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Open new ones…</source>
        <translation>Neue öffnen…</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>Those that the run held out, at all its sites (noised)</source>
        <translation>Die vom Lauf zurückgehaltenen, an allen Standorten (verrauscht)</translation>
    </message>
    <message>
        <source>This workspace&apos;s that were held out</source>
        <translation>Die zurückgehaltenen dieses Arbeitsbereichs</translation>
    </message>
    <message>
        <source>All of this workspace&apos;s, which the model may have been trained on</source>
        <translation>Alle dieses Arbeitsbereichs, auch solche aus dem Training</translation>
    </message>
    <message>
        <source>Open labelled notes or images</source>
        <translation>Notizen oder Bilder mit Labels öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>These figures are from noised histograms, which the run paid for.</source>
        <translation>Diese Werte stammen aus verrauschten Histogrammen, die der Lauf bezahlt hat.</translation>
    </message>
    <message>
        <source>These figures are exact, so they stay at this hospital.</source>
        <translation>Diese Werte sind exakt und bleiben daher in diesem Krankenhaus.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::EvidencePanel</name>
    <message>
        <source>Evaluate at other sites</source>
        <translation>An anderen Standorten bewerten</translation>
    </message>
    <message>
        <source>The model goes to sites that did not train it. Each answers with noised histograms of its scores, and spends this ε.</source>
        <translation>Das Modell geht an Standorte, die es nicht trainiert haben. Jeder antwortet mit verrauschten Histogrammen seiner Scores und verbraucht dieses ε.</translation>
    </message>
    <message>
        <source>The model at other sites</source>
        <translation>Das Modell an anderen Standorten</translation>
    </message>
    <message>
        <source>Waiting for the sites. If you close this, follow the run on the Federation page.</source>
        <translation>Warten auf die Standorte. Wenn Sie dies schließen, verfolgen Sie den Lauf auf der Seite Verbund.</translation>
    </message>
    <message>
        <source>These figures are from the sites&apos; noised histograms.</source>
        <translation>Diese Werte stammen aus den verrauschten Histogrammen der Standorte.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Positive from a score of %1</source>
        <translation>Positiv ab einem Score von %1</translation>
    </message>
    <message>
        <source>A lower threshold finds more of the cases, and raises more false alarms.</source>
        <translation>Eine niedrigere Schwelle findet mehr Fälle und gibt mehr Fehlalarme.</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC-Kurve</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>Präzision und Recall</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>What sets its cases apart</source>
        <translation>Was die Fälle auszeichnet</translation>
    </message>
    <message>
        <source>Figures by group</source>
        <translation>Werte nach Gruppe</translation>
    </message>
    <message>
        <source>Sensitivity is the share of the cases that are found. PPV is the share of the positives that are cases. A calibration slope of 1 is right.</source>
        <translation>Die Sensitivität ist der Anteil der Fälle, die gefunden werden. Der PPV ist der Anteil der Positiven, die Fälle sind. Eine Kalibrierungssteigung von 1 ist richtig.</translation>
    </message>
    <message>
        <source>How much each concept raises the logit of the label&apos;s cases above the others&apos;.</source>
        <translation>Wie stark jedes Konzept den Logit der Fälle des Labels über den der anderen hebt.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Spezifität</translation>
    </message>
    <message>
        <source>PPV</source>
        <translation>PPV</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>Falsch-positiv-Rate</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Records: %1</source>
        <translation>Datensätze: %1</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
</context>
<context>
    <name>fcm::ui::EvidenceView</name>
    <message>
        <source>Findings and their evidence</source>
        <translation>Befunde und ihre Belege</translation>
    </message>
    <message>
        <source>The record does not say.</source>
        <translation>Die Unterlagen sagen dazu nichts.</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>Braucht einen Menschen</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Only a hint</source>
        <translation>Nur ein Hinweis</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>Nicht dokumentiert</translation>
    </message>
    <message>
        <source>Assumed, since the record never mentions it.</source>
        <translation>Angenommen, da die Unterlagen es nie erwähnen.</translation>
    </message>
    <message>
        <source>Deceased</source>
        <translation>Verstorben</translation>
    </message>
    <message>
        <source>The patient has died.</source>
        <translation>Der Patient ist verstorben.</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>Erfüllt</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>Nicht erfüllt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Open the note</source>
        <translation>Notiz öffnen</translation>
    </message>
    <message>
        <source>The rules cannot judge all of this.</source>
        <translation>Die Regeln können das nicht vollständig beurteilen.</translation>
    </message>
    <message>
        <source>Inclusion criteria</source>
        <translation>Einschlusskriterien</translation>
    </message>
    <message>
        <source>Exclusion criteria</source>
        <translation>Ausschlusskriterien</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ExperimentDialog</name>
    <message>
        <source>The paper&apos;s experiment</source>
        <translation>Das Experiment der Publikation</translation>
    </message>
    <message>
        <source>Two sites, in Munich and Tokyo, train for %1 rounds to predict: %2. One gets 70% of the patients with the first label, and the other 70% with the second. Every run is a rehearsal, so no budget is spent.</source>
        <translation>Zwei Standorte in München und Tokio trainieren %1 Runden lang, um dies vorherzusagen: %2. Einer erhält 70 % der Patienten mit dem ersten Label, der andere 70 % mit dem zweiten. Jeder Lauf ist ein Probelauf und verbraucht kein Budget.</translation>
    </message>
    <message>
        <source>Two sites: mean AUROC, with its 95% interval over the folds</source>
        <translation>Zwei Standorte: mittlere AUROC mit 95-%-Intervall über die Teilmengen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Take its settings for one run</source>
        <translation>Einstellungen für einen Lauf übernehmen</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>Strategien</translation>
    </message>
    <message>
        <source>Two sites</source>
        <translation>Zwei Standorte</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>Each patient</source>
        <translation>Je Patient</translation>
    </message>
    <message>
        <source>Each update</source>
        <translation>Je Update</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>Verbund</translation>
    </message>
    <message>
        <source>Site 1 alone</source>
        <translation>Standort 1 allein</translation>
    </message>
    <message>
        <source>Site 2 alone</source>
        <translation>Standort 2 allein</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Asynchronous</source>
        <translation>Asynchron</translation>
    </message>
    <message>
        <source>Sync time</source>
        <translation>Zeit synchron</translation>
    </message>
    <message>
        <source>Async time</source>
        <translation>Zeit asynchron</translation>
    </message>
    <message>
        <source>Average by size (FedAvg)</source>
        <translation>Mittel nach Größe (FedAvg)</translation>
    </message>
    <message>
        <source>Context-aware average</source>
        <translation>Kontextbewusstes Mittel</translation>
    </message>
    <message>
        <source>Strategies, on the notes of the demo&apos;s six hospitals</source>
        <translation>Strategien, auf den Notizen der sechs Demo-Kliniken</translation>
    </message>
    <message>
        <source>Strategies, with one site for each hospital</source>
        <translation>Strategien, mit einem Standort je Klinik</translation>
    </message>
    <message>
        <source>The gain is over the better site. Times are to within 0.01 of the federation&apos;s result.</source>
        <translation>Der Gewinn gilt gegenüber dem besseren Standort. Die Zeiten gelten bis auf 0,01 an das Ergebnis des Verbunds.</translation>
    </message>
    <message>
        <source>A run sends %1 in both directions, and the raw data takes %2.</source>
        <translation>Ein Lauf sendet %1 in beiden Richtungen. Die Rohdaten belegen %2.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>Experiment starten</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Teilmengen</translation>
    </message>
    <message>
        <source>All five folds (minutes)</source>
        <translation>Alle fünf Teilmengen (Minuten)</translation>
    </message>
    <message>
        <source>One fold, without intervals</source>
        <translation>Eine Teilmenge, ohne Intervalle</translation>
    </message>
</context>
<context>
    <name>fcm::ui::FeasibilityTab</name>
    <message>
        <source>Each hospital spends ε = %1</source>
        <translation>Jede Klinik verbraucht ε = %1</translation>
    </message>
    <message>
        <source>A smaller ε hides each patient better, and makes the counts less exact.</source>
        <translation>Ein kleineres ε verbirgt jeden Patienten besser und macht die Zahlen ungenauer.</translation>
    </message>
    <message>
        <source>Masking level of the notes that are counted</source>
        <translation>Maskierungsstufe der gezählten Notizen</translation>
    </message>
    <message>
        <source>0 · Original</source>
        <translation>0 · Original</translation>
    </message>
    <message>
        <source>1 · Parent</source>
        <translation>1 · Oberbegriff</translation>
    </message>
    <message>
        <source>2 · Category</source>
        <translation>2 · Kategorie</translation>
    </message>
    <message>
        <source>3 · Placeholder</source>
        <translation>3 · Platzhalter</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Count here, for real…</source>
        <translation>Hier echt zählen…</translation>
    </message>
    <message>
        <source>Count through the hub…</source>
        <translation>Über den Hub zählen…</translation>
    </message>
    <message>
        <source>Counts that were paid for</source>
        <translation>Bezahlte Zählungen</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>It allows for the noise, and not for mistakes in screening.</source>
        <translation>Es berücksichtigt das Rauschen, nicht aber Fehler im Screening.</translation>
    </message>
    <message>
        <source>Hospitals that answered</source>
        <translation>Antwortende Kliniken</translation>
    </message>
    <message>
        <source>A hospital answers only if its ledger and its policy allow it.</source>
        <translation>Eine Klinik antwortet nur, wenn Budgetbuch und Richtlinie es erlauben.</translation>
    </message>
    <message>
        <source>Likely, in all</source>
        <translation>Wahrscheinlich, gesamt</translation>
    </message>
    <message>
        <source>The sum of the noised counts of those who meet every rule that can be checked.</source>
        <translation>Die Summe der verrauschten Zahlen derer, die jede prüfbare Regel erfüllen.</translation>
    </message>
    <message>
        <source>Possible, in all</source>
        <translation>Möglich, gesamt</translation>
    </message>
    <message>
        <source>Those of whom something is unknown. They are counted apart.</source>
        <translation>Alle, bei denen etwas unbekannt ist. Sie werden getrennt gezählt.</translation>
    </message>
    <message>
        <source>Likely candidates at each hospital</source>
        <translation>Wahrscheinliche Kandidaten je Krankenhaus</translation>
    </message>
    <message>
        <source>Asks the federation&apos;s sites. This workspace must have joined as an operator, on the Federation page.</source>
        <translation>Fragt die Standorte des Verbunds. Dieser Arbeitsbereich muss auf der Seite „Verbund“ als Studienleitung beigetreten sein.</translation>
    </message>
    <message>
        <source>Earlier counts</source>
        <translation>Frühere Zählungen</translation>
    </message>
    <message>
        <source>How many candidates does the federation have?</source>
        <translation>Wie viele Kandidaten hat der Verbund?</translation>
    </message>
    <message>
        <source>Masking level</source>
        <translation>Maskierungsstufe</translation>
    </message>
    <message>
        <source>19 times in 20, a hospital&apos;s count is then within %1 of the exact one. Only that noised count leaves it.</source>
        <translation>In 19 von 20 Fällen weicht die Zahl einer Klinik dann höchstens um %1 von der exakten ab. Nur diese verrauschte Zahl verlässt die Klinik.</translation>
    </message>
    <message>
        <source>Spend privacy budget?</source>
        <translation>Datenschutzbudget verbrauchen?</translation>
    </message>
    <message>
        <source>Each hospital that can pay is charged ε = %1, which is never refunded. The counts may then be shared.</source>
        <translation>Jede Klinik, die zahlen kann, wird mit ε = %1 belastet, ohne Erstattung. Die Zahlen dürfen danach geteilt werden.</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Count through the hub</source>
        <translation>Über den Hub zählen</translation>
    </message>
    <message>
        <source>Each site that accepts spends ε = %1 of its own budget. The hub and the sites see the trial&apos;s criteria and rules. A site whose policy does not allow this waits for its privacy officer.</source>
        <translation>Jeder Standort, der annimmt, verbraucht ε = %1 seines eigenen Budgets. Der Hub und die Standorte sehen Kriterien und Regeln der Prüfung. Ein Standort, dessen Richtlinie das nicht erlaubt, wartet auf seine Datenschutzbeauftragten.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>A rehearsal shows how close the noised counts come, and spends nothing.</source>
        <translation>Ein Probelauf zeigt, wie nahe die verrauschten Zahlen kommen, und verbraucht nichts.</translation>
    </message>
    <message>
        <source>No site has answered yet.</source>
        <translation>Noch kein Standort hat geantwortet.</translation>
    </message>
    <message>
        <source>A real count of %1, at ε = %2 and level %3, by the rules as they were then. It may be shared.</source>
        <translation>Eine echte Zählung vom %1, bei ε = %2 und Stufe %3, nach den damaligen Regeln. Sie darf geteilt werden.</translation>
    </message>
    <message>
        <source>A rehearsal at ε = %1: it spent nothing, and must stay on this computer. The tick is the exact count.</source>
        <translation>Ein Probelauf bei ε = %1: Er hat nichts verbraucht und muss auf diesem Rechner bleiben. Der Strich ist die exakte Zahl.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>Exakt</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>Wahrscheinlich</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Noch keine Antwort</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>fcm::ui::FederationPage</name>
    <message>
        <source>Federation</source>
        <translation>Verbund</translation>
    </message>
    <message>
        <source>Join with an invitation…</source>
        <translation>Mit Einladung beitreten…</translation>
    </message>
    <message>
        <source>Create a federation…</source>
        <translation>Verbund gründen…</translation>
    </message>
    <message>
        <source>Start the hub</source>
        <translation>Hub starten</translation>
    </message>
    <message>
        <source>Check the connection…</source>
        <translation>Verbindung prüfen…</translation>
    </message>
    <message>
        <source>Leave the federation…</source>
        <translation>Verbund verlassen…</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>Mitgliedschaft</translation>
    </message>
    <message>
        <source>Members and runs</source>
        <translation>Mitglieder und Läufe</translation>
    </message>
    <message>
        <source>This hospital&apos;s site</source>
        <translation>Standort dieser Klinik</translation>
    </message>
    <message>
        <source>This hospital&apos;s site (%1 waiting)</source>
        <translation>Standort dieser Klinik (%1 wartend)</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>Ich habe eine Einladung</translation>
    </message>
    <message>
        <source>As a site, this hospital trains on its own notes and sends only noised updates, under its own policy and budget. As an operator, you launch studies and follow them.</source>
        <translation>Als Standort trainiert diese Klinik auf ihren eigenen Notizen und sendet nur verrauschte Updates, nach eigener Richtlinie und eigenem Budget. Als Studienleitung starten und verfolgen Sie Studien.</translation>
    </message>
    <message>
        <source>I am bringing hospitals together</source>
        <translation>Ich bringe Kliniken zusammen</translation>
    </message>
    <message>
        <source>Create a federation with its hub on this computer, and invite each hospital with a file. Keys and certificates are made for you.</source>
        <translation>Gründen Sie einen Verbund mit dem Hub auf diesem Rechner und laden Sie jede Klinik per Datei ein. Schlüssel und Zertifikate werden für Sie erzeugt.</translation>
    </message>
    <message>
        <source>Learn together, across borders</source>
        <translation>Gemeinsam lernen, über Grenzen hinweg</translation>
    </message>
    <message>
        <source>No note leaves its hospital. Every connection is TLS 1.3, with a certificate at both ends.</source>
        <translation>Keine Notiz verlässt ihre Klinik. Jede Verbindung nutzt TLS 1.3, mit einem Zertifikat an beiden Enden.</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, unter %2</translation>
    </message>
    <message>
        <source>Stop the hub</source>
        <translation>Hub stoppen</translation>
    </message>
</context>
<context>
    <name>fcm::ui::FlightPage</name>
    <message>
        <source>In flight</source>
        <translation>Unterwegs</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>In each, the hub sends the model out and averages what comes back.</source>
        <translation>In jeder verschickt der Hub das Modell und mittelt, was zurückkommt.</translation>
    </message>
    <message>
        <source>Score (AUROC)</source>
        <translation>Güte (AUROC)</translation>
    </message>
    <message>
        <source>On patients that no hospital trains on. 0.5 is guessing, and 1 is perfect.</source>
        <translation>An Patienten, mit denen kein Krankenhaus trainiert. 0,5 ist geraten, 1 ist fehlerfrei.</translation>
    </message>
    <message>
        <source>Privacy spent (ε)</source>
        <translation>Verbrauchtes Budget (ε)</translation>
    </message>
    <message>
        <source>It limits what anyone can learn about one patient.</source>
        <translation>Es begrenzt, was jemand über einen einzelnen Patienten erfahren kann.</translation>
    </message>
    <message>
        <source>Numbers sent, and no notes</source>
        <translation>Gesendete Zahlen, keine Notizen</translation>
    </message>
    <message>
        <source>In both directions</source>
        <translation>In beide Richtungen</translation>
    </message>
    <message>
        <source>A rehearsal over simulated links, slowed down</source>
        <translation>Eine Probe über simulierte Verbindungen, verlangsamt</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>%1 patients · %2</source>
        <translation>%1 Patienten · %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>fcm::ui::FormDialog</name>
    <message>
        <source>New passphrase</source>
        <translation>Neue Passphrase</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>At least %1 characters</source>
        <translation>Mindestens %1 Zeichen</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation>%1 muss eine Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>What the labels mean</source>
        <translation>Was die Labels bedeuten</translation>
    </message>
    <message>
        <source>The model starts from the concepts that are near each label&apos;s name. Where a name says little, add a few terms, with semicolons between them. The sites see these, so write nothing of a patient.</source>
        <translation>Das Modell beginnt bei den Konzepten, die dem Namen jedes Labels nahe sind. Sagt ein Name wenig, ergänzen Sie einige englische Begriffe, durch Semikolons getrennt. Die Standorte sehen sie, schreiben Sie also nichts über Patienten.</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>fcm::ui::FunnelTab</name>
    <message>
        <source>Patients left after each criterion</source>
        <translation>Verbleibende Patienten nach jedem Kriterium</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>Abbildung speichern…</translation>
    </message>
    <message>
        <source>“By it alone” are those who would be candidates without that criterion. The counts are exact, for this hospital only.</source>
        <translation>„Nur dadurch“ zählt alle, die ohne dieses Kriterium Kandidaten wären. Die Zahlen sind exakt und nur für dieses Krankenhaus.</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Verbleibend</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>By it alone</source>
        <translation>Nur dadurch</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>Screened</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Am Leben</translation>
    </message>
    <message>
        <source>Not: %1</source>
        <translation>Nicht: %1</translation>
    </message>
</context>
<context>
    <name>fcm::ui::GuaranteeCard</name>
    <message>
        <source>It is refused until the officer reconciles the ledger.</source>
        <translation>Er wird abgelehnt, bis die Beauftragten das Budgetbuch abgleichen.</translation>
    </message>
    <message>
        <source>There are no notes yet.</source>
        <translation>Es gibt noch keine Notizen.</translation>
    </message>
    <message>
        <source>It would be refused. %1</source>
        <translation>Er würde abgelehnt. %1</translation>
    </message>
    <message>
        <source>Privacy budget for this study</source>
        <translation>Datenschutzbudget dieser Studie</translation>
    </message>
    <message>
        <source>ε = %1</source>
        <translation>ε = %1</translation>
    </message>
    <message>
        <source>The smaller ε is, the less any one patient can show in the result</source>
        <translation>Je kleiner ε, desto weniger kann sich ein einzelner Patient im Ergebnis zeigen</translation>
    </message>
    <message>
        <source>Where the noise is added</source>
        <translation>Wo das Rauschen hinzukommt</translation>
    </message>
    <message>
        <source>δ</source>
        <translation>δ</translation>
    </message>
    <message>
        <source>Allows for a small chance that ε does not hold. Keep it well below one in the number of patients.</source>
        <translation>Lässt eine kleine Wahrscheinlichkeit zu, dass ε nicht gilt. Halten Sie es deutlich unter 1 durch die Zahl der Patienten.</translation>
    </message>
    <message>
        <source>Each patient (DP-SGD)</source>
        <translation>Je Patient (DP-SGD)</translation>
    </message>
    <message>
        <source>Each update (local DP)</source>
        <translation>Je Update (lokale DP)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>What this means</source>
        <translation>Was das bedeutet</translation>
    </message>
    <message>
        <source>Protects</source>
        <translation>Schützt</translation>
    </message>
    <message>
        <source>Noise needed</source>
        <translation>Nötiges Rauschen</translation>
    </message>
    <message>
        <source>ε is from the privacy loss distribution (PLD). The moments (RDP) accountant, which many papers use, is looser.</source>
        <translation>ε stammt aus der Verteilung des Privatsphärenverlusts (PLD). Die Momentenmethode (RDP), die viele Arbeiten nutzen, ist gröber.</translation>
    </message>
    <message>
        <source>A real run</source>
        <translation>Ein echter Lauf</translation>
    </message>
    <message>
        <source>Each patient, with all their images.</source>
        <translation>Jeder Patient, mit allen seinen Bildern.</translation>
    </message>
    <message>
        <source>Each patient, with all their notes.</source>
        <translation>Jeder Patient, mit allen seinen Notizen.</translation>
    </message>
    <message>
        <source>A record without a patient id counts as a patient.</source>
        <translation>Ein Eintrag ohne Patienten-ID zählt als ein Patient.</translation>
    </message>
    <message>
        <source>Nobody.</source>
        <translation>Niemanden.</translation>
    </message>
    <message>
        <source>σ = %1 over %2 steps. ε = %3 by PLD, and %4 by RDP.</source>
        <translation>σ = %1 über %2 Schritte. ε = %3 nach PLD und %4 nach RDP.</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>Keines.</translation>
    </message>
    <message>
        <source>Every hospital can pay.</source>
        <translation>Jedes Krankenhaus hat genug Budget.</translation>
    </message>
    <message>
        <source>Best attack</source>
        <translation>Bester Angriff</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>Raten</translation>
    </message>
    <message>
        <source>Outsiders accused (%)</source>
        <translation>Verdächtigte Unbeteiligte (%)</translation>
    </message>
    <message>
        <source>Patients recognised (%)</source>
        <translation>Erkannte Patienten (%)</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Heatmap</name>
    <message>
        <source>Correlation of the context features</source>
        <translation>Korrelation der Kontextmerkmale</translation>
    </message>
    <message>
        <source>%1 and %2
%3</source>
        <translation>%1 und %2
%3</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
</context>
<context>
    <name>fcm::ui::HospitalsPage</name>
    <message>
        <source>Feature</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Hospitals</source>
        <translation>Kliniken</translation>
    </message>
    <message>
        <source>Context α = %1</source>
        <translation>Kontext-α = %1</translation>
    </message>
    <message>
        <source>At 0, a hospital counts by its number of notes alone (FedAvg). At 1, by its quality score alone.</source>
        <translation>Bei 0 zählt eine Klinik allein nach der Zahl ihrer Notizen (FedAvg), bei 1 allein nach ihrem Qualitätswert.</translation>
    </message>
    <message>
        <source>Aggregation weights</source>
        <translation>Gewichte der Zusammenführung</translation>
    </message>
    <message>
        <source>What the features are compared across</source>
        <translation>Worüber die Merkmale verglichen werden</translation>
    </message>
    <message>
        <source>Pearson compares values, Spearman compares ranks</source>
        <translation>Pearson vergleicht Werte, Spearman vergleicht Ränge</translation>
    </message>
    <message>
        <source>Pearson</source>
        <translation>Pearson</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>Spearman</translation>
    </message>
    <message>
        <source>Across %1</source>
        <translation>Über %1</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>Abbildung speichern…</translation>
    </message>
    <message>
        <source>Rename the selected hospital…</source>
        <translation>Gewählte Klinik umbenennen…</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Context vector</source>
        <translation>Kontextvektor</translation>
    </message>
    <message>
        <source>Profiles, computed from the notes&apos; text</source>
        <translation>Profile, aus dem Text der Notizen berechnet</translation>
    </message>
    <message>
        <source>Weight in context-aware averaging</source>
        <translation>Gewicht im kontextbewussten Mittel</translation>
    </message>
    <message>
        <source>The tick is the weight by size alone. These figures are exact, so they stay on this computer: a run uses noised ones.</source>
        <translation>Der Strich ist das Gewicht allein nach Größe. Diese Zahlen sind exakt und bleiben daher auf diesem Rechner: Ein Lauf nutzt verrauschte.</translation>
    </message>
    <message>
        <source>How the features move together</source>
        <translation>Wie die Merkmale zusammenhängen</translation>
    </message>
    <message>
        <source>Every feature</source>
        <translation>Alle Merkmale</translation>
    </message>
    <message>
        <source>The federation&apos;s sites</source>
        <translation>Standorte des Verbunds</translation>
    </message>
    <message>
        <source>Import some notes first.</source>
        <translation>Importieren Sie zuerst Notizen.</translation>
    </message>
    <message>
        <source>Reading the notes…</source>
        <translation>Notizen werden gelesen…</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>Main specialty</source>
        <translation>Hauptfach</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>The mean of volume, complexity and diversity, each relative to the other hospitals.</source>
        <translation>Das Mittel aus Umfang, Komplexität und Vielfalt, jeweils relativ zu den anderen Kliniken.</translation>
    </message>
    <message>
        <source>Volume %1, complexity %2, diversity %3</source>
        <translation>Umfang %1, Komplexität %2, Vielfalt %3</translation>
    </message>
    <message>
        <source>A correlation needs at least three. Compare across something else.</source>
        <translation>Eine Korrelation braucht mindestens drei. Vergleichen Sie über etwas anderes.</translation>
    </message>
    <message>
        <source>Across %1, a correlation under %2 in size may be chance.</source>
        <translation>Über %1 kann eine Korrelation mit Betrag unter %2 Zufall sein.</translation>
    </message>
    <message>
        <source>Across %1, any correlation may be chance.</source>
        <translation>Über %1 kann jede Korrelation Zufall sein.</translation>
    </message>
    <message>
        <source>Hatched features are constant or unknown, so they have none.</source>
        <translation>Schraffierte Merkmale sind konstant oder unbekannt und haben daher keine.</translation>
    </message>
    <message>
        <source>Click a cell for its scatter plot.</source>
        <translation>Ein Klick auf eine Zelle zeigt ihr Streudiagramm.</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Select a hospital in the table first.</source>
        <translation>Wählen Sie zuerst eine Klinik in der Tabelle.</translation>
    </message>
    <message>
        <source>Rename hospital</source>
        <translation>Klinik umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>fcm::ui::HubFollower</name>
    <message>
        <source>The hub&apos;s run %1. %2</source>
        <translation>Lauf %1 des Hubs. %2</translation>
    </message>
    <message>
        <source>Stop the run on every site?</source>
        <translation>Den Lauf an allen Standorten stoppen?</translation>
    </message>
    <message>
        <source>The model so far is kept. Each site pays for what it has released.</source>
        <translation>Das bisherige Modell bleibt erhalten. Jeder Standort bezahlt, was er freigegeben hat.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
</context>
<context>
    <name>fcm::ui::HubLink</name>
    <message>
        <source>Connecting…</source>
        <translation>Verbindung wird aufgebaut…</translation>
    </message>
    <message>
        <source>Connected to the hub.</source>
        <translation>Mit dem Hub verbunden.</translation>
    </message>
    <message>
        <source>The hub listens on %1.</source>
        <translation>Der Hub ist unter %1 erreichbar.</translation>
    </message>
    <message>
        <source>This window is the hub, so the run waits while it is closed.</source>
        <translation>Dieses Fenster ist der Hub, daher wartet der Lauf, solange es geschlossen ist.</translation>
    </message>
    <message>
        <source>If you close this window, the run goes on without this hospital, or waits for it.</source>
        <translation>Wenn Sie dieses Fenster schließen, geht der Lauf ohne diese Klinik weiter oder wartet auf sie.</translation>
    </message>
    <message>
        <source>The run goes on if you close this window.</source>
        <translation>Der Lauf geht weiter, wenn Sie dieses Fenster schließen.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ImageBrowser</name>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Every image in this workspace.</source>
        <translation>Alle Bilder in diesem Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Without those who opted out. An image with no patient id counts as a patient.</source>
        <translation>Ohne jene, die widersprochen haben. Ein Bild ohne Patienten-ID zählt als Patient.</translation>
    </message>
    <message>
        <source>Hospitals</source>
        <translation>Kliniken</translation>
    </message>
    <message>
        <source>Each hospital is one site in training.</source>
        <translation>Jede Klinik ist im Training ein Standort.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>What a model can learn to predict.</source>
        <translation>Was ein Modell vorherzusagen lernen kann.</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Missing and damaged images. Sources names them.</source>
        <translation>Fehlende und beschädigte Bilder. „Quellen“ nennt sie.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search a patient id, or part of a file&apos;s name</source>
        <translation>Patienten-ID oder Teil eines Dateinamens suchen</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>Einwilligung</translation>
    </message>
    <message>
        <source>Any patient</source>
        <translation>Alle Patienten</translation>
    </message>
    <message>
        <source>Not opted out</source>
        <translation>Ohne Widerspruch</translation>
    </message>
    <message>
        <source>Opted out</source>
        <translation>Widerspruch</translation>
    </message>
    <message>
        <source>All hospitals</source>
        <translation>Alle Kliniken</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Jedes Label</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No image matches.</source>
        <translation>Kein Bild passt.</translation>
    </message>
    <message>
        <source>1 image.</source>
        <translation>1 Bild.</translation>
    </message>
    <message>
        <source>%1 images.</source>
        <translation>%1 Bilder.</translation>
    </message>
    <message>
        <source>Double-click one, or press Enter, to see it larger.</source>
        <translation>Ein Doppelklick oder die Eingabetaste vergrößert ein Bild.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>This is the small copy that a model sees. It is not for diagnosis.</source>
        <translation>Dies ist die kleine Kopie, die ein Modell sieht. Sie eignet sich nicht zur Diagnose.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ImagesModel</name>
    <message>
        <source>No label</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>Opted out</source>
        <translation>Widerspruch</translation>
    </message>
    <message>
        <source>Patient: %1</source>
        <translation>Patient: %1</translation>
    </message>
    <message>
        <source>No patient id</source>
        <translation>Keine Patienten-ID</translation>
    </message>
    <message>
        <source>Patient: from the DICOM file, and not kept</source>
        <translation>Patient: aus der DICOM-Datei, nicht gespeichert</translation>
    </message>
    <message>
        <source>This patient opted out, and is never trained on.</source>
        <translation>Dieser Patient hat widersprochen und geht in kein Training ein.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ImportDialog</name>
    <message>
        <source>Import notes</source>
        <translation>Notizen importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>This table has no patient ids</source>
        <translation>Diese Tabelle hat keine Patienten-IDs</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Counting notes and people… %1</source>
        <translation>Notizen und Personen werden gezählt … %1</translation>
    </message>
    <message>
        <source>Note text</source>
        <translation>Notiztext</translation>
    </message>
    <message>
        <source>Patient id</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>Note id</source>
        <translation>Notiz-ID</translation>
    </message>
    <message>
        <source>Labels to predict</source>
        <translation>Vorherzusagende Labels</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Patient&apos;s name</source>
        <translation>Patientenname</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>Alter</translation>
    </message>
    <message>
        <source>Line of a split note</source>
        <translation>Zeile einer geteilten Notiz</translation>
    </message>
    <message>
        <source>Choose the column that holds the notes&apos; text.</source>
        <translation>Wählen Sie die Spalte mit dem Text der Notizen.</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>Die ersten Zeilen</translation>
    </message>
    <message>
        <source>Image file</source>
        <translation>Bilddatei</translation>
    </message>
    <message>
        <source>The first rows, and what each column holds</source>
        <translation>Die ersten Zeilen, und was jede Spalte enthält</translation>
    </message>
    <message>
        <source>Choose another encoding for each file that is not valid, or leave it out.</source>
        <translation>Wählen Sie für jede ungültige Datei eine andere Kodierung, oder lassen Sie sie aus.</translation>
    </message>
    <message>
        <source>Which column holds the patient id? Without it, each note counts as a person, and opt-outs may be missed.</source>
        <translation>Welche Spalte enthält die Patienten-ID? Ohne sie zählt jede Notiz als eine Person, und Widersprüche können übersehen werden.</translation>
    </message>
    <message>
        <source>As the files say, or else “%1”</source>
        <translation>Wie in den Dateien, sonst „%1“</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsangaben</translation>
    </message>
    <message>
        <source>Work out the order</source>
        <translation>Reihenfolge ermitteln</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>Tag zuerst</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>Monat zuerst</translation>
    </message>
    <message>
        <source>Uncertain findings</source>
        <translation>Unsichere Befunde</translation>
    </message>
    <message>
        <source>Count as absent</source>
        <translation>Als nicht vorhanden zählen</translation>
    </message>
    <message>
        <source>Count as present</source>
        <translation>Als vorhanden zählen</translation>
    </message>
    <message>
        <source>Leave those images out</source>
        <translation>Diese Bilder auslassen</translation>
    </message>
    <message>
        <source>Join labels from a second file…</source>
        <translation>Labels aus einer zweiten Datei anfügen…</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Workspaces (*.fcm)</source>
        <translation>Arbeitsbereiche (*.fcm)</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Neuer Arbeitsbereich</translation>
    </message>
    <message>
        <source>This lists 1 image.</source>
        <translation>Die Liste nennt 1 Bild.</translation>
    </message>
    <message>
        <source>This lists %1 images.</source>
        <translation>Die Liste nennt %1 Bilder.</translation>
    </message>
    <message>
        <source>People: %1.</source>
        <translation>Personen: %1.</translation>
    </message>
    <message>
        <source>None has a label.</source>
        <translation>Keines hat ein Label.</translation>
    </message>
    <message>
        <source>Labels: %1</source>
        <translation>Labels: %1</translation>
    </message>
    <message>
        <source>Notes: %1. People: %2.</source>
        <translation>Notizen: %1. Personen: %2.</translation>
    </message>
    <message>
        <source>Coded facts: %1.</source>
        <translation>Kodierte Daten: %1.</translation>
    </message>
    <message>
        <source>Notes without a patient id: %1.</source>
        <translation>Notizen ohne Patienten-ID: %1.</translation>
    </message>
    <message>
        <source>Letters and scans, which are read during the import: %1.</source>
        <translation>Briefe und Scans, die beim Import gelesen werden: %1.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Added 1 image.</source>
        <translation>1 Bild hinzugefügt.</translation>
    </message>
    <message>
        <source>Added %1 images.</source>
        <translation>%1 Bilder hinzugefügt.</translation>
    </message>
    <message>
        <source>Added 1 note.</source>
        <translation>1 Notiz hinzugefügt.</translation>
    </message>
    <message>
        <source>Added %1 notes.</source>
        <translation>%1 Notizen hinzugefügt.</translation>
    </message>
    <message>
        <source>1 was there already.</source>
        <translation>1 war schon vorhanden.</translation>
    </message>
    <message>
        <source>%1 were there already.</source>
        <translation>%1 waren schon vorhanden.</translation>
    </message>
    <message>
        <source>Skipped %1: see Sources.</source>
        <translation>%1 übersprungen: siehe Quellen.</translation>
    </message>
    <message>
        <source>Coded facts added: %1.</source>
        <translation>Hinzugefügte kodierte Daten: %1.</translation>
    </message>
    <message>
        <source>Not linked to a concept or a measure: %1.</source>
        <translation>Mit keinem Konzept und keiner Messgröße verknüpft: %1.</translation>
    </message>
    <message>
        <source>Held back as restricted: %1.</source>
        <translation>Als vertraulich zurückgehalten: %1.</translation>
    </message>
    <message>
        <source>Read by OCR, and first in review: %1.</source>
        <translation>Per OCR gelesen und zuerst zu prüfen: %1.</translation>
    </message>
    <message>
        <source>Earlier notes that it withdraws: %1.</source>
        <translation>Dadurch zurückgezogene frühere Notizen: %1.</translation>
    </message>
    <message>
        <source>Rows of labels that matched nobody: %1.</source>
        <translation>Label-Zeilen ohne Treffer: %1.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::JoiningPage</name>
    <message>
        <source>Joining</source>
        <translation>Mitmachen</translation>
    </message>
    <message>
        <source>Tokyo alone</source>
        <translation>Tokio allein</translation>
    </message>
    <message>
        <source>Trained on its own patients, without noise</source>
        <translation>Mit den eigenen Patienten trainiert, ohne Rauschen</translation>
    </message>
    <message>
        <source>Tokyo after joining</source>
        <translation>Tokio nach dem Beitritt</translation>
    </message>
    <message>
        <source>The shared model, blended at the hospital with its own</source>
        <translation>Das gemeinsame Modell, im Krankenhaus mit dem eigenen gemischt</translation>
    </message>
    <message>
        <source>The demo has been changed too much to show this. Reset it.</source>
        <translation>Die Demo wurde zu stark verändert, um dies zu zeigen. Setzen Sie sie zurück.</translation>
    </message>
    <message>
        <source>%1 of 100 wrong · AUROC %2</source>
        <translation>%1 von 100 falsch · AUROC %2</translation>
    </message>
    <message>
        <source>Each mark is a pair of unseen patients, one with kidney disease and one without. A cross is a pair that the model puts in the wrong order. 95% intervals: %1 to %2 alone, and %3 to %4 after joining.</source>
        <translation>Jedes Zeichen ist ein Paar ungesehener Patienten, einer mit und einer ohne Nierenkrankheit. Ein Kreuz ist ein Paar, das das Modell falsch ordnet. 95-%-Intervalle: %1 bis %2 allein, %3 bis %4 nach dem Beitritt.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::LaunchDialog</name>
    <message>
        <source>Launch</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>offline</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Ethics reference</source>
        <translation>Ethikvotum</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Choose at least one site. The Federation page invites them.</source>
        <translation>Wählen Sie mindestens einen Standort. Eingeladen wird auf der Seite „Verbund“.</translation>
    </message>
    <message>
        <source>This study has no privacy, so each site&apos;s officer must approve it.</source>
        <translation>Diese Studie ist ohne Schutz, daher müssen die Beauftragten jedes Standorts sie genehmigen.</translation>
    </message>
    <message>
        <source>Each site that accepts spends ε = %1 of its own budget.</source>
        <translation>Jeder Standort, der annimmt, verbraucht ε = %1 seines eigenen Budgets.</translation>
    </message>
    <message>
        <source>Train on the federation</source>
        <translation>Im Verbund trainieren</translation>
    </message>
    <message>
        <source>%1 %2 The hub and the sites see all that you write here.</source>
        <translation>%1 %2 Der Hub und die Standorte sehen alles, was Sie hier schreiben.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The sites&apos; officers see this</source>
        <translation>Die Beauftragten der Standorte sehen dies</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>As the sites spell them, with commas</source>
        <translation>In der Schreibweise der Standorte, mit Kommas</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Each site&apos;s best</source>
        <translation>Das beste jedes Standorts</translation>
    </message>
    <message>
        <source>Name the labels: sites cannot tell one another which they have.</source>
        <translation>Nennen Sie die Labels: Standorte dürfen einander nicht sagen, welche sie haben.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::LevelPanes</name>
    <message>
        <source>The note at each masking level</source>
        <translation>Die Notiz auf jeder Maskierungsstufe</translation>
    </message>
    <message>
        <source>1 sentence approved before</source>
        <translation>1 Satz schon freigegeben</translation>
    </message>
    <message>
        <source>%1 sentences approved before</source>
        <translation>%1 Sätze schon freigegeben</translation>
    </message>
</context>
<context>
    <name>fcm::ui::LineChart</name>
    <message>
        <source>Series</source>
        <translation>Reihe</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Oben</translation>
    </message>
</context>
<context>
    <name>fcm::ui::LinksDialog</name>
    <message>
        <source>Simulated links</source>
        <translation>Simulierte Verbindungen</translation>
    </message>
    <message>
        <source>Use these links</source>
        <translation>Verbindungen übernehmen</translation>
    </message>
    <message>
        <source>Time runs on a simulated clock, with 50 ms for a step, so a slow link does not make you wait. A synchronous round waits for a site that is away, and an asynchronous run goes on without it.</source>
        <translation>Die Zeit läuft auf einer simulierten Uhr mit 50 ms je Schritt, sodass Sie auf eine langsame Verbindung nicht warten müssen. Eine synchrone Runde wartet auf einen abwesenden Standort, ein asynchroner Lauf macht ohne ihn weiter.</translation>
    </message>
    <message>
        <source> Further sites take these links again, in turn.</source>
        <translation> Weitere Standorte erhalten diese Verbindungen erneut der Reihe nach.</translation>
    </message>
    <message>
        <source>Munich and Tokyo</source>
        <translation>München und Tokio</translation>
    </message>
</context>
<context>
    <name>fcm::ui::MainWindow</name>
    <message>
        <source>Reset</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Start again with a clean demo</source>
        <translation>Mit einer frischen Demo neu beginnen</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Studies that wait for the privacy officer: %1</source>
        <translation>Studien, die auf die Datenschutzbeauftragten warten: %1</translation>
    </message>
    <message>
        <source>Synthetic data: every patient is invented.</source>
        <translation>Synthetische Daten: Alle Patienten sind erfunden.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>Neuer Arbeitsbereich…</translation>
    </message>
    <message>
        <source>Open workspace…</source>
        <translation>Arbeitsbereich öffnen…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>Demo öffnen</translation>
    </message>
    <message>
        <source>Open the demo in three languages</source>
        <translation>Demo in drei Sprachen öffnen</translation>
    </message>
    <message>
        <source>Import notes…</source>
        <translation>Notizen importieren…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>Ordner importieren…</translation>
    </message>
    <message>
        <source>Vocabulary and tagger…</source>
        <translation>Vokabular und Tagger…</translation>
    </message>
    <message>
        <source>Share the study…</source>
        <translation>Studie teilen…</translation>
    </message>
    <message>
        <source>Open a shared study…</source>
        <translation>Geteilte Studie öffnen…</translation>
    </message>
    <message>
        <source>Back up the workspace…</source>
        <translation>Arbeitsbereich sichern…</translation>
    </message>
    <message>
        <source>Join a federation…</source>
        <translation>Einem Verbund beitreten…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Present the demo</source>
        <translation>Demo präsentieren</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>About FedCliMask</source>
        <translation>Über FedCliMask</translation>
    </message>
    <message>
        <source>Encrypt the workspace…</source>
        <translation>Arbeitsbereich verschlüsseln…</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>People…</source>
        <translation>Personen…</translation>
    </message>
    <message>
        <source>Change your passphrase…</source>
        <translation>Ihre Passphrase ändern…</translation>
    </message>
    <message>
        <source>Forget the remembered passphrase</source>
        <translation>Gespeicherte Passphrase vergessen</translation>
    </message>
    <message>
        <source>The keychain has forgotten it.</source>
        <translation>Sie ist aus dem Schlüsselbund entfernt.</translation>
    </message>
    <message>
        <source>No open keychain has it.</source>
        <translation>Kein geöffneter Schlüsselbund enthält sie.</translation>
    </message>
    <message>
        <source>Theme of the desktop</source>
        <translation>Wie der Desktop</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Translations are model-written</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>A run is under way. Let it finish, or stop it, and then try again.</source>
        <translation>Ein Lauf ist im Gang. Lassen Sie ihn enden oder stoppen Sie ihn, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>%1 – FedCliMask</source>
        <translation>%1 – FedCliMask</translation>
    </message>
    <message>
        <source>Not encrypted</source>
        <translation>Nicht verschlüsselt</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Quit during the run?</source>
        <translation>Während des Laufs beenden?</translation>
    </message>
    <message>
        <source>A rehearsal will be lost. A real run keeps its model so far, and pays for what it has released.</source>
        <translation>Ein Probelauf geht verloren. Ein echter Lauf behält sein bisheriges Modell und bezahlt, was er freigegeben hat.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::MarkKey</name>
    <message>
        <source>Key</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>Erkrankung</translation>
    </message>
    <message>
        <source>drug</source>
        <translation>Arznei</translation>
    </message>
    <message>
        <source>other term</source>
        <translation>Sonstiges</translation>
    </message>
    <message>
        <source>identifier</source>
        <translation>Identifikator</translation>
    </message>
    <message>
        <source>telling detail</source>
        <translation>verräterisches Detail</translation>
    </message>
    <message>
        <source>unknown word: check it</source>
        <translation>unbekanntes Wort: prüfen</translation>
    </message>
</context>
<context>
    <name>fcm::ui::MaskingCostTab</name>
    <message>
        <source>Recall, precision and residual risk at each masking level</source>
        <translation>Sensitivität, Präzision und Restrisiko auf jeder Maskierungsstufe</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>Abbildung speichern…</translation>
    </message>
    <message>
        <source>Screening masked notes, against the notes as written</source>
        <translation>Screening maskierter Notizen, verglichen mit dem Originaltext</translation>
    </message>
    <message>
        <source>What comes out</source>
        <translation>Was herauskommt</translation>
    </message>
    <message>
        <source>Recall is the share of the true candidates who are still found. A masked term that may be the one asked for is unknown, so masking rules nobody out.

Precision is the share of the list that is worth reading.

Singled out is the share of patients whom someone who knows three of their facts could pick from the masked notes.

Balance is the harmonic mean of precision and of not being singled out.</source>
        <translation>Die Sensitivität ist der Anteil der echten Kandidaten, die noch gefunden werden. Ein maskierter Begriff, der der gesuchte sein könnte, gilt als unbekannt, sodass Maskierung niemanden ausschließt.

Die Präzision ist der Anteil der Liste, der das Lesen lohnt.

Herausgreifbar ist der Anteil der Patienten, die jemand mit drei bekannten Fakten in den maskierten Notizen erkennen könnte.

Die Balance ist das harmonische Mittel aus Präzision und Nicht-Herausgreifbarkeit.</translation>
    </message>
    <message>
        <source>Masking level</source>
        <translation>Maskierungsstufe</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>Prozent</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Oberbegriff</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>Platzhalter</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Singled out</source>
        <translation>Herausgreifbar</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>For this trial, level %1 has the best balance.</source>
        <translation>Für diese Prüfung hat Stufe %1 die beste Balance.</translation>
    </message>
    <message>
        <source>Screening at each level…</source>
        <translation>Screening auf jeder Stufe…</translation>
    </message>
    <message>
        <source>There are no candidates to compare.</source>
        <translation>Es gibt keine Kandidaten zum Vergleichen.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::MaskingPage</name>
    <message>
        <source>Previous note or term</source>
        <translation>Vorige Notiz oder voriger Begriff</translation>
    </message>
    <message>
        <source>Next note or term</source>
        <translation>Nächste Notiz oder nächster Begriff</translation>
    </message>
    <message>
        <source>Next list</source>
        <translation>Nächste Liste</translation>
    </message>
    <message>
        <source>Next masked term</source>
        <translation>Nächster maskierter Begriff</translation>
    </message>
    <message>
        <source>Previous masked term</source>
        <translation>Voriger maskierter Begriff</translation>
    </message>
    <message>
        <source>Next doubtful term</source>
        <translation>Nächster unsicherer Begriff</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>Nächstes Wort</translation>
    </message>
    <message>
        <source>Previous word</source>
        <translation>Voriges Wort</translation>
    </message>
    <message>
        <source>Select one word more</source>
        <translation>Ein Wort mehr auswählen</translation>
    </message>
    <message>
        <source>Select one word fewer</source>
        <translation>Ein Wort weniger auswählen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Two panes</source>
        <translation>Zwei Spalten</translation>
    </message>
    <message>
        <source>Fold sentences approved before</source>
        <translation>Schon freigegebene Sätze einklappen</translation>
    </message>
    <message>
        <source>Approve at the next level</source>
        <translation>Auf der nächsten Stufe freigeben</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Leave these words unmasked</source>
        <translation>Diese Wörter unmaskiert lassen</translation>
    </message>
    <message>
        <source>Don&apos;t mask</source>
        <translation>Belassen</translation>
    </message>
    <message>
        <source>Mask more</source>
        <translation>Stärker</translation>
    </message>
    <message>
        <source>Mask less</source>
        <translation>Schwächer maskieren</translation>
    </message>
    <message>
        <source>Negated or affirmed</source>
        <translation>Verneint oder bejaht</translation>
    </message>
    <message>
        <source>Say what these words are…</source>
        <translation>Angeben, was diese Wörter sind…</translation>
    </message>
    <message>
        <source>Mask as…</source>
        <translation>Maskieren als…</translation>
    </message>
    <message>
        <source>Mask as a person&apos;s name</source>
        <translation>Als Personennamen maskieren</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Apply the next decision to every occurrence</source>
        <translation>Die nächste Entscheidung auf jedes Vorkommen anwenden</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Hide all of this note&apos;s unknown words</source>
        <translation>Alle unbekannten Wörter dieser Notiz verbergen</translation>
    </message>
    <message>
        <source>Approve note</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Hold back</source>
        <translation>Zurückhalten</translation>
    </message>
    <message>
        <source>Sign off a batch…</source>
        <translation>Stapel abzeichnen…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Hide unknown</source>
        <translation>Alle verbergen</translation>
    </message>
    <message>
        <source>Applied to every occurrence, also in notes that you import later.</source>
        <translation>Auf jedes Vorkommen angewendet, auch in später importierten Notizen.</translation>
    </message>
    <message>
        <source>Hide the unknown words?</source>
        <translation>Unbekannte Wörter verbergen?</translation>
    </message>
    <message>
        <source>Hide them and approve</source>
        <translation>Verbergen und freigeben</translation>
    </message>
    <message>
        <source>Level 0 leaves these in. They may be medical, and match nothing:</source>
        <translation>Stufe 0 lässt diese stehen. Sie könnten medizinisch sein und passen zu nichts:</translation>
    </message>
    <message>
        <source>Leave them and approve</source>
        <translation>Stehen lassen und freigeben</translation>
    </message>
    <message>
        <source>Signed off 1 note.</source>
        <translation>1 Notiz abgezeichnet.</translation>
    </message>
    <message>
        <source>Signed off %1 notes.</source>
        <translation>%1 Notizen abgezeichnet.</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>Stufe %1 · %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 am %2</translation>
    </message>
    <message>
        <source>✓ Signed off from a sample at level %1 by %2</source>
        <translation>✓ Nach Stichprobe auf Stufe %1 abgezeichnet von %2</translation>
    </message>
    <message>
        <source>✓ Approved at level %1 by %2</source>
        <translation>✓ Auf Stufe %1 freigegeben von %2</translation>
    </message>
    <message>
        <source>Held back by %1</source>
        <translation>Zurückgehalten von %1</translation>
    </message>
    <message>
        <source>Held back: its record marks it as restricted. Approving releases it.</source>
        <translation>Zurückgehalten: Die Akte kennzeichnet sie als vertraulich. Eine Freigabe hebt das auf.</translation>
    </message>
    <message>
        <source>Not in English, German or Japanese, so it cannot be masked, approved or exported</source>
        <translation>Weder Englisch, Deutsch noch Japanisch, daher nicht maskierbar, freigebbar oder exportierbar</translation>
    </message>
    <message>
        <source>This patient has opted out</source>
        <translation>Dieser Patient hat widersprochen</translation>
    </message>
    <message>
        <source>Changed since it was approved</source>
        <translation>Seit der Freigabe geändert</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Read by OCR: look for garbled names</source>
        <translation>Per OCR gelesen: auf entstellte Namen achten</translation>
    </message>
    <message>
        <source>1 possible name</source>
        <translation>1 möglicher Name</translation>
    </message>
    <message>
        <source>%1 possible names</source>
        <translation>%1 mögliche Namen</translation>
    </message>
    <message>
        <source>1 doubtful term</source>
        <translation>1 unsicherer Begriff</translation>
    </message>
    <message>
        <source>%1 doubtful terms</source>
        <translation>%1 unsichere Begriffe</translation>
    </message>
    <message>
        <source>Masking</source>
        <translation>Maskierung</translation>
    </message>
    <message>
        <source>Terms, the doubtful first</source>
        <translation>Begriffe, die unsicheren zuerst</translation>
    </message>
    <message>
        <source>What to step through</source>
        <translation>Was durchgegangen wird</translation>
    </message>
    <message>
        <source>Distinct terms</source>
        <translation>Verschiedene Begriffe</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>Die Stichprobe</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>Zurückgehalten</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>Alle Notizen</translation>
    </message>
    <message>
        <source>The level that you read and approve</source>
        <translation>Die Stufe, die Sie lesen und freigeben</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>That was the last of this list.</source>
        <translation>Das war das Ende dieser Liste.</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>Wie geschrieben</translation>
    </message>
    <message>
        <source>No notes yet. Import some on the Notes page.</source>
        <translation>Noch keine Notizen. Importieren Sie welche auf der Seite „Notizen“.</translation>
    </message>
    <message>
        <source>No sample is open. Choose Sign off a batch to draw one.</source>
        <translation>Keine Stichprobe ist offen. „Stapel abzeichnen“ zieht eine.</translation>
    </message>
    <message>
        <source>Nothing is in this list. Choose another above, or Export what is approved.</source>
        <translation>Diese Liste ist leer. Wählen Sie oben eine andere oder exportieren Sie das Freigegebene.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Term %1 · %2</source>
        <translation>Begriff %1 · %2</translation>
    </message>
    <message>
        <source>in 1 note</source>
        <translation>in 1 Notiz</translation>
    </message>
    <message>
        <source>in %1 notes</source>
        <translation>in %1 Notizen</translation>
    </message>
    <message>
        <source>Note %1 · %2</source>
        <translation>Notiz %1 · %2</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>Zurück zur Prüfung</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ModelDialog</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Open a model that was exported from a run.</source>
        <translation>Öffnen Sie ein Modell, das aus einem Lauf exportiert wurde.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keines</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ModelTab</name>
    <message>
        <source>Rehearse</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Rank the patients</source>
        <translation>Patienten ordnen</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>On held-out patients: 0.5 is chance, and 1 is perfect.</source>
        <translation>An Testpatienten: 0,5 ist Zufall, 1 ist perfekt.</translation>
    </message>
    <message>
        <source>What the run spent, or what a rehearsal would spend.</source>
        <translation>Was der Lauf verbraucht hat oder ein Probelauf verbrauchen würde.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The latest saved run that predicts this trial.</source>
        <translation>Der letzte gespeicherte Lauf, der diese Prüfung vorhersagt.</translation>
    </message>
    <message>
        <source>Open in Training</source>
        <translation>Im Training öffnen</translation>
    </message>
    <message>
        <source>Make this trial what the study predicts, to change its settings or run it for real</source>
        <translation>Diese Prüfung zum Ziel der Studie machen, um Einstellungen zu ändern oder echt zu trainieren</translation>
    </message>
    <message>
        <source>Each hospital&apos;s patients. Enter ranks them.</source>
        <translation>Die Patienten jeder Klinik. Die Eingabetaste ordnet sie.</translation>
    </message>
    <message>
        <source>Learn eligibility together</source>
        <translation>Eignung gemeinsam lernen</translation>
    </message>
    <message>
        <source>The model learns from masked notes, under the study&apos;s ε. It can bring forward a patient whose notes never name the diagnosis. It decides nothing.</source>
        <translation>Das Modell lernt aus maskierten Notizen, unter dem ε der Studie. Es kann einen Patienten nach vorn holen, dessen Notizen die Diagnose nie nennen. Es entscheidet nichts.</translation>
    </message>
    <message>
        <source>Whom the model puts first at each hospital</source>
        <translation>Wen das Modell je Klinik nach vorn stellt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Saved as run %1.</source>
        <translation>Als Lauf %1 gespeichert.</translation>
    </message>
    <message>
        <source>Patients who count as eligible: %1 of %2. They are those who were confirmed, and the candidates whom nobody has rejected.

The study has masking level %3 and ε = %4.</source>
        <translation>Als geeignet geltende Patienten: %1 von %2. Das sind die bestätigten und die Kandidaten, die niemand verworfen hat.

Die Studie hat Maskierungsstufe %3 und ε = %4.</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Count as eligible</source>
        <translation>Gelten als geeignet</translation>
    </message>
    <message>
        <source>Of them in the first %1</source>
        <translation>Davon unter den ersten %1</translation>
    </message>
    <message>
        <source>Not documented, in the first %1</source>
        <translation>Nicht dokumentiert, unter den ersten %1</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keines</translation>
    </message>
    <message>
        <source>Real run %1</source>
        <translation>Echter Lauf %1</translation>
    </message>
    <message>
        <source>Rehearsal %1</source>
        <translation>Probelauf %1</translation>
    </message>
</context>
<context>
    <name>fcm::ui::NotesModel</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
</context>
<context>
    <name>fcm::ui::NotesPage</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Every note in this workspace.</source>
        <translation>Alle Notizen in diesem Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Without those who opted out. A note with no patient id counts as a patient.</source>
        <translation>Ohne jene, die widersprochen haben. Eine Notiz ohne Patienten-ID zählt als Patient.</translation>
    </message>
    <message>
        <source>Hospitals</source>
        <translation>Kliniken</translation>
    </message>
    <message>
        <source>Each hospital is one site in training.</source>
        <translation>Jede Klinik ist im Training ein Standort.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>What a model can learn to predict.</source>
        <translation>Was ein Modell vorherzusagen lernen kann.</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Rows, files and attachments without readable text. Sources lists them.</source>
        <translation>Zeilen, Dateien und Anhänge ohne lesbaren Text. „Quellen“ listet sie auf.</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Coded facts</source>
        <translation>Kodierte Daten</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Sources…</source>
        <translation>Quellen…</translation>
    </message>
    <message>
        <source>Notes or coded facts from files…</source>
        <translation>Notizen oder kodierte Daten aus Dateien…</translation>
    </message>
    <message>
        <source>Notes or coded facts from a folder…</source>
        <translation>Notizen oder kodierte Daten aus einem Ordner…</translation>
    </message>
    <message>
        <source>Images, from the table that lists them…</source>
        <translation>Bilder, aus der Tabelle, die sie auflistet…</translation>
    </message>
    <message>
        <source>Labels from a second file…</source>
        <translation>Labels aus einer zweiten Datei…</translation>
    </message>
    <message>
        <source>A list of patients who opted out…</source>
        <translation>Liste der Patienten, die widersprochen haben…</translation>
    </message>
    <message>
        <source>Erase the selected patient…</source>
        <translation>Gewählten Patienten löschen…</translation>
    </message>
    <message>
        <source>Timeline…</source>
        <translation>Verlauf…</translation>
    </message>
    <message>
        <source>Find a patient by id…</source>
        <translation>Patient nach ID suchen…</translation>
    </message>
    <message>
        <source>Review masking</source>
        <translation>Maskierung prüfen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Modell trainieren</translation>
    </message>
    <message>
        <source>Select one of the patient&apos;s notes or images first. Search finds a patient&apos;s id.</source>
        <translation>Wählen Sie zuerst eine Notiz oder ein Bild des Patienten. Die Suche findet Patienten-IDs.</translation>
    </message>
    <message>
        <source>Search words, &quot;a phrase&quot;, cardi* or an id</source>
        <translation>Wörter, &quot;eine Wortfolge&quot;, cardi* oder eine ID suchen</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Any review status</source>
        <translation>Jeder Prüfstatus</translation>
    </message>
    <message>
        <source>All hospitals</source>
        <translation>Alle Kliniken</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Jedes Label</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>No notes yet. Choose Import, or drop files on this window.</source>
        <translation>Noch keine Notizen. Wählen Sie „Importieren“ oder ziehen Sie Dateien in dieses Fenster.</translation>
    </message>
    <message>
        <source>No note matches. Search finds whole words: end one with * for any ending.</source>
        <translation>Keine Notiz passt. Die Suche findet ganze Wörter: Ein * am Ende erlaubt jede Endung.</translation>
    </message>
    <message>
        <source>1 note.</source>
        <translation>1 Notiz.</translation>
    </message>
    <message>
        <source>%1 notes.</source>
        <translation>%1 Notizen.</translation>
    </message>
    <message>
        <source>Double-click a note, or press Enter, to see it masked.</source>
        <translation>Ein Doppelklick oder die Eingabetaste zeigt eine Notiz maskiert.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::OfficerDialog</name>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>All hospitals</source>
        <translation>Alle Kliniken</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Begründung</translation>
    </message>
    <message>
        <source>For the record. It stays in this workspace.</source>
        <translation>Für die Akten. Sie bleibt in diesem Arbeitsbereich.</translation>
    </message>
    <message>
        <source>Give your name and a reason, for the record.</source>
        <translation>Geben Sie für die Akten Ihren Namen und eine Begründung an.</translation>
    </message>
    <message>
        <source>The privacy officer has no passphrase yet. Choose one now: it cannot be recovered.</source>
        <translation>Die Datenschutzbeauftragten haben noch keine Passphrase. Wählen Sie jetzt eine: Sie lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Officer&apos;s passphrase</source>
        <translation>Passphrase der Beauftragten</translation>
    </message>
    <message>
        <source>Change a budget</source>
        <translation>Budget ändern</translation>
    </message>
    <message>
        <source>The most that all of a hospital&apos;s studies may spend together. What has been spent stays spent.</source>
        <translation>Wie viel alle Studien einer Klinik zusammen höchstens verbrauchen dürfen. Verbrauchtes bleibt verbraucht.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>δ</source>
        <translation>δ</translation>
    </message>
    <message>
        <source>The budget is changed.</source>
        <translation>Das Budget ist geändert.</translation>
    </message>
    <message>
        <source>Approve a real run</source>
        <translation>Echten Lauf genehmigen</translation>
    </message>
    <message>
        <source>With secure sum, ε holds only if the other sites add their noise. A run without privacy is recorded as ε = ∞, which uses up any finite budget for good.</source>
        <translation>Mit sicherer Summe gilt ε nur, wenn die anderen Standorte ihr Rauschen hinzufügen. Ein Lauf ohne Schutz wird als ε = ∞ verbucht und braucht jedes endliche Budget für immer auf.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Festhalten</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>One run with secure sum</source>
        <translation>Einen Lauf mit sicherer Summe</translation>
    </message>
    <message>
        <source>Every run with secure sum</source>
        <translation>Jeden Lauf mit sicherer Summe</translation>
    </message>
    <message>
        <source>No run with secure sum</source>
        <translation>Keinen Lauf mit sicherer Summe</translation>
    </message>
    <message>
        <source>One run without privacy</source>
        <translation>Einen Lauf ohne Schutz</translation>
    </message>
    <message>
        <source>No run without privacy</source>
        <translation>Keinen Lauf ohne Schutz</translation>
    </message>
    <message>
        <source>The decision is recorded.</source>
        <translation>Die Entscheidung ist festgehalten.</translation>
    </message>
    <message>
        <source>Reconcile the ledger</source>
        <translation>Budgetbuch abgleichen</translation>
    </message>
    <message>
        <source>This file takes over every charge that this computer knows of, and becomes the only copy that may spend. Add anything that was spent from copies on other computers.</source>
        <translation>Diese Datei übernimmt jede Buchung, die dieser Rechner kennt, und darf fortan als einzige Kopie Budget verbrauchen. Tragen Sie ein, was Kopien auf anderen Rechnern verbraucht haben.</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>Abgleichen</translation>
    </message>
    <message>
        <source>ε spent elsewhere</source>
        <translation>Anderswo verbrauchtes ε</translation>
    </message>
    <message>
        <source>δ spent elsewhere</source>
        <translation>Anderswo verbrauchtes δ</translation>
    </message>
    <message>
        <source>The ledger is reconciled. Charges that came back: %1.</source>
        <translation>Das Budgetbuch ist abgeglichen. Zurückgeholte Buchungen: %1.</translation>
    </message>
    <message>
        <source>Same ids, other people</source>
        <translation>Gleiche IDs, andere Personen</translation>
    </message>
    <message>
        <source>A hospital takes on what has been spent on its patients at another. If the hospitals so far number their patients separately, a shared id will no longer count as a shared patient. A shared note, image or national number still will.</source>
        <translation>Ein Krankenhaus übernimmt, was für seine Patienten in einem anderen verbraucht wurde. Nummerieren die bisherigen Krankenhäuser ihre Patienten getrennt, gilt eine gleiche ID nicht mehr als gemeinsamer Patient. Eine gleiche Notiz, ein gleiches Bild oder eine gleiche landesweite Nummer gilt weiterhin als solcher.</translation>
    </message>
    <message>
        <source>They are other people</source>
        <translation>Es sind andere Personen</translation>
    </message>
    <message>
        <source>The officer&apos;s passphrase</source>
        <translation>Die Passphrase der Beauftragten</translation>
    </message>
    <message>
        <source>It is needed to change a budget, approve a run or reconcile the ledger.</source>
        <translation>Sie ist nötig, um ein Budget zu ändern, einen Lauf zu genehmigen oder das Budgetbuch abzugleichen.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>The passphrase is set.</source>
        <translation>Die Passphrase ist festgelegt.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::OneFactPage</name>
    <message>
        <source>%1, denied</source>
        <translation>%1, verneint</translation>
    </message>
    <message>
        <source>One fact</source>
        <translation>Ein Befund</translation>
    </message>
    <message>
        <source>The concepts, and their words in each language</source>
        <translation>Die Konzepte und ihre Wörter in jeder Sprache</translation>
    </message>
    <message>
        <source>One concept</source>
        <translation>Ein Konzept</translation>
    </message>
</context>
<context>
    <name>fcm::ui::OperatorView</name>
    <message>
        <source>○ Offline</source>
        <translation>○ Offline</translation>
    </message>
    <message>
        <source>● Online</source>
        <translation>● Online</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>Eingeladen</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>Abgelaufen</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>Studienleitung</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Waiting for sites</source>
        <translation>Wartet auf Standorte</translation>
    </message>
    <message>
        <source>Running, %1</source>
        <translation>Läuft, %1</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird gestoppt</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Sites online</source>
        <translation>Standorte online</translation>
    </message>
    <message>
        <source>Heard from in the last 15 seconds</source>
        <translation>In den letzten 15 Sekunden gehört</translation>
    </message>
    <message>
        <source>Countries</source>
        <translation>Länder</translation>
    </message>
    <message>
        <source>Of the sites that have joined</source>
        <translation>Der beigetretenen Standorte</translation>
    </message>
    <message>
        <source>Sites with CUDA</source>
        <translation>Standorte mit CUDA</translation>
    </message>
    <message>
        <source>A study can use their GPUs, even if this computer has none</source>
        <translation>Eine Studie kann ihre GPUs nutzen, auch wenn dieser Rechner keine hat</translation>
    </message>
    <message>
        <source>Open runs</source>
        <translation>Offene Läufe</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Runs on the hub</source>
        <translation>Läufe auf dem Hub</translation>
    </message>
    <message>
        <source>Read it to each member by telephone. They see it before they join.</source>
        <translation>Lesen Sie ihn jedem Mitglied am Telefon vor. Die Mitglieder sehen ihn vor dem Beitritt.</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>Sperren…</translation>
    </message>
    <message>
        <source>Revoke %1?</source>
        <translation>%1 sperren?</translation>
    </message>
    <message>
        <source>It is shut out at once, and needs a new invitation to return.</source>
        <translation>Das Mitglied wird sofort ausgeschlossen und braucht zur Rückkehr eine neue Einladung.</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>%1 is revoked.</source>
        <translation>%1 ist gesperrt.</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>Einladen…</translation>
    </message>
    <message>
        <source>Start with those ready</source>
        <translation>Mit den bereiten starten</translation>
    </message>
    <message>
        <source>The run starts. Other sites may still join it.</source>
        <translation>Der Lauf beginnt. Andere Standorte können noch hinzukommen.</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>Stoppen…</translation>
    </message>
    <message>
        <source>Stop the run?</source>
        <translation>Den Lauf stoppen?</translation>
    </message>
    <message>
        <source>The model so far is kept. Each site pays for what it has released.</source>
        <translation>Das bisherige Modell bleibt erhalten. Jeder Standort bezahlt, was er freigegeben hat.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>The run is stopping.</source>
        <translation>Der Lauf wird gestoppt.</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>The hub&apos;s fingerprint: %1</source>
        <translation>Fingerabdruck des Hubs: %1</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Mitglied</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>Umlaufzeit</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Launched by</source>
        <translation>Gestartet von</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Launch a study from the Training page.</source>
        <translation>Studien starten Sie auf der Seite „Training“.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::PairGrid</name>
    <message>
        <source>A hundred pairs of patients</source>
        <translation>Hundert Patientenpaare</translation>
    </message>
    <message>
        <source>%1 are ranked wrongly</source>
        <translation>%1 sind falsch geordnet</translation>
    </message>
</context>
<context>
    <name>fcm::ui::PeopleDialog</name>
    <message>
        <source>Reviewer</source>
        <translation>Prüfende</translation>
    </message>
    <message>
        <source>Researcher</source>
        <translation>Forschende</translation>
    </message>
    <message>
        <source>Privacy officer</source>
        <translation>Datenschutzbeauftragte</translation>
    </message>
    <message>
        <source>A reviewer reads and approves notes. A researcher runs studies, and sees no patient&apos;s record. An officer does both, and alone can loosen privacy.</source>
        <translation>Prüfende lesen Notizen und geben sie frei. Forschende führen Studien aus und sehen keine Patientenakte. Beauftragte dürfen beides, und nur sie können den Datenschutz lockern.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Add a person…</source>
        <translation>Person hinzufügen…</translation>
    </message>
    <message>
        <source>Change the role…</source>
        <translation>Rolle ändern…</translation>
    </message>
    <message>
        <source>Reset the passphrase…</source>
        <translation>Passphrase zurücksetzen…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Locking when idle…</source>
        <translation>Sperre bei Inaktivität…</translation>
    </message>
    <message>
        <source>New recovery code…</source>
        <translation>Neuer Wiederherstellungscode…</translation>
    </message>
    <message>
        <source>Roles bind this program, not the file: every passphrase opens the same key, so someone with another program could read it all. Let in only those whom you would trust with the notes.</source>
        <translation>Rollen binden dieses Programm, nicht die Datei: Jede Passphrase öffnet denselben Schlüssel, sodass jemand mit einem anderen Programm alles lesen könnte. Lassen Sie nur Personen zu, denen Sie die Notizen anvertrauen würden.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>New recovery code</source>
        <translation>Neuer Wiederherstellungscode</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Let them type their own passphrase.</source>
        <translation>Lassen Sie die Person ihre Passphrase selbst eingeben.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>%1 can now open the workspace.</source>
        <translation>%1 kann den Arbeitsbereich jetzt öffnen.</translation>
    </message>
    <message>
        <source>The role of %1</source>
        <translation>Die Rolle von %1</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>The role is changed.</source>
        <translation>Die Rolle ist geändert.</translation>
    </message>
    <message>
        <source>A new passphrase for %1</source>
        <translation>Eine neue Passphrase für %1</translation>
    </message>
    <message>
        <source>For someone who has forgotten theirs. The recovery code will do for the officer&apos;s passphrase.</source>
        <translation>Für Personen, die ihre vergessen haben. Anstelle der Passphrase der Beauftragten genügt der Wiederherstellungscode.</translation>
    </message>
    <message>
        <source>The passphrase is set.</source>
        <translation>Die Passphrase ist festgelegt.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Their passphrase stops working here. It still opens earlier backups, so keep those from them.</source>
        <translation>Die Passphrase dieser Person gilt hier dann nicht mehr. Frühere Sicherungen öffnet sie weiterhin, halten Sie diese also von der Person fern.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 ist entfernt.</translation>
    </message>
    <message>
        <source>Locking when idle</source>
        <translation>Sperre bei Inaktivität</translation>
    </message>
    <message>
        <source>The window hides everything until someone gives their passphrase. A run, a site or a hub goes on.</source>
        <translation>Das Fenster verbirgt alles, bis jemand die eigene Passphrase eingibt. Ein Lauf, ein Standort oder ein Hub läuft weiter.</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>The idle time is changed.</source>
        <translation>Die Zeit bis zur Sperre ist geändert.</translation>
    </message>
    <message>
        <source>The present one stops working here. It still opens earlier backups.</source>
        <translation>Der bisherige gilt hier dann nicht mehr. Frühere Sicherungen öffnet er weiterhin.</translation>
    </message>
    <message>
        <source>Renew</source>
        <translation>Erneuern</translation>
    </message>
    <message>
        <source>There is a new recovery code.</source>
        <translation>Es gibt einen neuen Wiederherstellungscode.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::PredictionTable</name>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Predictions</name>
    <message>
        <source>Score with a model</source>
        <translation>Mit einem Modell bewerten</translation>
    </message>
    <message>
        <source>Notes or images</source>
        <translation>Notizen oder Bilder</translation>
    </message>
    <message>
        <source>Open new ones…</source>
        <translation>Neue öffnen…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>What each concept adds to the logit. Choose a score to see its own.</source>
        <translation>Was jedes Konzept zum Logit beiträgt. Wählen Sie einen Score, um seine Gründe zu sehen.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open new notes or images</source>
        <translation>Neue Notizen oder Bilder öffnen</translation>
    </message>
    <message>
        <source>Save scores</source>
        <translation>Werte speichern</translation>
    </message>
    <message>
        <source>Scores are probabilities, and not diagnoses.</source>
        <translation>Scores sind Wahrscheinlichkeiten und keine Diagnosen.</translation>
    </message>
    <message>
        <source>Scores rank patients, and are neither probabilities nor diagnoses.</source>
        <translation>Scores ordnen Patienten und sind weder Wahrscheinlichkeiten noch Diagnosen.</translation>
    </message>
    <message>
        <source>They keep the patients&apos; own ids, so they stay at this hospital.</source>
        <translation>Sie enthalten die eigenen IDs der Patienten und bleiben daher in diesem Krankenhaus.</translation>
    </message>
    <message>
        <source>Why %1 has its score for %2</source>
        <translation>Warum %1 diesen Score für %2 hat</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Save with the features…</source>
        <translation>Mit den Merkmalen speichern…</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>This workspace&apos;s, which a model may have been trained on</source>
        <translation>Die dieses Arbeitsbereichs, mit denen ein Modell trainiert sein kann</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 Dateien</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>Bewertung läuft…</translation>
    </message>
    <message>
        <source>1 image.</source>
        <translation>1 Bild.</translation>
    </message>
    <message>
        <source>%1 images.</source>
        <translation>%1 Bilder.</translation>
    </message>
    <message>
        <source>1 note.</source>
        <translation>1 Notiz.</translation>
    </message>
    <message>
        <source>%1 notes.</source>
        <translation>%1 Notizen.</translation>
    </message>
    <message>
        <source>Skipped %1 that could not be read.</source>
        <translation>%1 nicht lesbare übersprungen.</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
</context>
<context>
    <name>fcm::ui::PrivacyPage</name>
    <message>
        <source>Privacy</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>The most that a membership attack could achieve</source>
        <translation>Was ein Angriff auf die Teilnahme höchstens erreichen könnte</translation>
    </message>
    <message>
        <source>The most that an attack could do</source>
        <translation>Was ein Angriff höchstens erreicht</translation>
    </message>
    <message>
        <source>Officer</source>
        <translation>Beauftragte</translation>
    </message>
    <message>
        <source>Change a budget…</source>
        <translation>Budget ändern…</translation>
    </message>
    <message>
        <source>Approve a real run…</source>
        <translation>Echten Lauf genehmigen…</translation>
    </message>
    <message>
        <source>Reconcile the ledger…</source>
        <translation>Budgetbuch abgleichen…</translation>
    </message>
    <message>
        <source>Same ids, other people…</source>
        <translation>Gleiche IDs, andere Personen …</translation>
    </message>
    <message>
        <source>Confirm patients and names…</source>
        <translation>Patienten und Namen bestätigen…</translation>
    </message>
    <message>
        <source>Set the passphrase…</source>
        <translation>Passphrase festlegen…</translation>
    </message>
    <message>
        <source>Masking policy…</source>
        <translation>Maskierungsrichtlinie…</translation>
    </message>
    <message>
        <source>Save figure</source>
        <translation>Abbildung speichern</translation>
    </message>
    <message>
        <source>The attack curve…</source>
        <translation>Die Angriffskurve…</translation>
    </message>
    <message>
        <source>What privacy costs…</source>
        <translation>Was Schutz kostet…</translation>
    </message>
    <message>
        <source>Measure what privacy costs</source>
        <translation>Messen, was Schutz kostet</translation>
    </message>
    <message>
        <source>Audit…</source>
        <translation>Audit…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>Bericht…</translation>
    </message>
    <message>
        <source>Each hospital&apos;s budget</source>
        <translation>Das Budget jeder Klinik</translation>
    </message>
    <message>
        <source>What has been spent</source>
        <translation>Was verbraucht wurde</translation>
    </message>
    <message>
        <source>The newest events of the audit log</source>
        <translation>Die neuesten Ereignisse des Prüfprotokolls</translation>
    </message>
    <message>
        <source>Verify the audit log</source>
        <translation>Prüfprotokoll verifizieren</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>Budgets</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>Budgetbuch</translation>
    </message>
    <message>
        <source>Residual risk</source>
        <translation>Restrisiko</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>Prüfprotokoll</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>Klinik</translation>
    </message>
    <message>
        <source>ε together</source>
        <translation>ε zusammen</translation>
    </message>
    <message>
        <source>Largest ε that fits</source>
        <translation>Größtes ε, das passt</translation>
    </message>
    <message>
        <source>Best attack: now → after</source>
        <translation>Angriff: jetzt → danach</translation>
    </message>
    <message>
        <source>Such studies that fit</source>
        <translation>So viele passen noch</translation>
    </message>
    <message>
        <source>Invented patients join a rehearsal by the toss of a coin, and a dishonest hub guesses which did: from the updates, the scores, and the last digits of every kind of release. If it guesses better than ε allows, the claim is false. No budget is spent.</source>
        <translation>Erfundene Patienten nehmen per Münzwurf an einem Probelauf teil, und ein unehrlicher Hub rät, welche: anhand der Updates, der Bewertungen und der letzten Stellen jeder Art freigegebener Werte. Rät er besser, als ε erlaubt, ist die Angabe falsch. Es wird kein Budget verbraucht.</translation>
    </message>
    <message>
        <source> (with its patients&apos; earlier spending)</source>
        <translation> (mit früherem Verbrauch ihrer Patienten)</translation>
    </message>
    <message>
        <source>%1 of %2, conditional</source>
        <translation>%1 von %2, bedingt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Studies are composed at the budget&apos;s δ (%1), so they come to less than the sum of their ε. The best attack on them all recognises that share of patients, while it wrongly accuses one outsider in a hundred.</source>
        <translation>Studien werden beim δ des Budgets (%1) zusammengerechnet und ergeben daher weniger als die Summe ihrer ε. Der beste Angriff auf alle erkennt diesen Anteil der Patienten, während er einen von hundert Unbeteiligten zu Unrecht verdächtigt.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Herausgabe</translation>
    </message>
    <message>
        <source>Hospitals</source>
        <translation>Kliniken</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>δ</source>
        <translation>δ</translation>
    </message>
    <message>
        <source>%1, with the officer&apos;s approval</source>
        <translation>%1, mit Genehmigung der Beauftragten</translation>
    </message>
    <message>
        <source>%1, conditional</source>
        <translation>%1, bedingt</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Audit this study</source>
        <translation>Audit dieser Studie</translation>
    </message>
    <message>
        <source>Attacking…</source>
        <translation>Angriff läuft…</translation>
    </message>
</context>
<context>
    <name>fcm::ui::QuestionForm</name>
    <message>
        <source>Who is in it</source>
        <translation>Wer dazugehört</translation>
    </message>
    <message>
        <source>Every patient. Add the rules that all must meet.</source>
        <translation>Jeder Patient. Fügen Sie Regeln hinzu, die alle erfüllen müssen.</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>Was gezählt wird</translation>
    </message>
    <message>
        <source>Add a row for each thing to count.</source>
        <translation>Fügen Sie für jedes Merkmal eine Zeile hinzu.</translation>
    </message>
    <message>
        <source>Index date</source>
        <translation>Indexdatum</translation>
    </message>
    <message>
        <source>None: patients are as their latest record has them.</source>
        <translation>Keines: Es gilt der neueste Eintrag jedes Patienten.</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>An event after the index date, for a curve.</source>
        <translation>Ein Ereignis nach dem Indexdatum, für eine Kurve.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>Keine Gruppen</translation>
    </message>
    <message>
        <source>By sex</source>
        <translation>Nach Geschlecht</translation>
    </message>
    <message>
        <source>By age</source>
        <translation>Nach Alter</translation>
    </message>
    <message>
        <source>By hospital</source>
        <translation>Nach Krankenhaus</translation>
    </message>
    <message>
        <source>Count the rows in pairs too</source>
        <translation>Zeilen auch paarweise zählen</translation>
    </message>
    <message>
        <source>The first day of this event. Each patient is described as they were on that day.</source>
        <translation>Der erste Tag dieses Ereignisses. Jeder Patient wird nach dem Stand dieses Tages beschrieben.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Binnen</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Stichtag</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>JJJJ-MM-TT</translation>
    </message>
    <message>
        <source>The day until which the records are complete. Without it, each patient is followed until their latest record.</source>
        <translation>Der Tag, bis zu dem die Unterlagen vollständig sind. Ohne ihn wird jeder Patient bis zu seinem neuesten Eintrag verfolgt.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::QuestionPage</name>
    <message>
        <source>notes, %1 of them on patients with chronic kidney disease</source>
        <translation>Notizen, davon %1 zu Patienten mit chronischer Nierenkrankheit</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Die Frage</translation>
    </message>
    <message>
        <source>Can a computer tell from the notes who has chronic kidney disease?</source>
        <translation>Erkennt ein Computer an den Notizen, wer chronisch nierenkrank ist?</translation>
    </message>
</context>
<context>
    <name>fcm::ui::RemoteProfilesView</name>
    <message>
        <source>Noised profiles of the federation&apos;s sites</source>
        <translation>Verrauschte Profile der Standorte des Verbunds</translation>
    </message>
    <message>
        <source>Ask the sites…</source>
        <translation>Standorte fragen…</translation>
    </message>
    <message>
        <source>Noised, and paid for by each site: from its last context-aware run, or from being asked. The margin is 95%. The other figures are rough for a site with few patients.</source>
        <translation>Verrauscht und von jedem Standort bezahlt: aus seinem letzten kontextbewussten Lauf oder auf Anfrage. Die Spanne gilt zu 95%. Bei wenigen Patienten sind die übrigen Zahlen grob.</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Words a note</source>
        <translation>Wörter je Notiz</translation>
    </message>
    <message>
        <source>Reading grade</source>
        <translation>Lesestufe</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Ask for profiles</source>
        <translation>Profile anfragen</translation>
    </message>
    <message>
        <source>Each site that accepts sends one noised sum, and spends ε of its own budget.</source>
        <translation>Jeder Standort, der annimmt, sendet eine verrauschte Summe und verbraucht ε seines eigenen Budgets.</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>Asked, as the hub&apos;s run %1. Profiles appear as the sites answer.</source>
        <translation>Angefragt als Lauf %1 des Hubs. Die Profile erscheinen, sobald die Standorte antworten.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Reports</name>
    <message>
        <source>Subject</source>
        <translation>Gegenstand</translation>
    </message>
    <message>
        <source>The study as it is set now, on this computer</source>
        <translation>Die Studie, wie sie jetzt eingestellt ist, auf diesem Computer</translation>
    </message>
    <message>
        <source>The study as it is set now, on the federation&apos;s sites</source>
        <translation>Die Studie, wie sie jetzt eingestellt ist, an den Standorten des Verbunds</translation>
    </message>
    <message>
        <source>Run %1 · %2</source>
        <translation>Lauf %1 · %2</translation>
    </message>
    <message>
        <source>Offered to this site on %1 · %2</source>
        <translation>Diesem Standort angeboten am %1 · %2</translation>
    </message>
    <message>
        <source>Offered to the sites on %1 · %2</source>
        <translation>Den Standorten angeboten am %1 · %2</translation>
    </message>
    <message>
        <source>Saved the report as %1.</source>
        <translation>Bericht als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Report for an ethics board</source>
        <translation>Bericht für eine Ethikkommission</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>Fassung</translation>
    </message>
    <message>
        <source>Internal: exact figures, which ε does not cover</source>
        <translation>Intern: exakte Zahlen, die ε nicht abdeckt</translation>
    </message>
    <message>
        <source>Shareable: only figures that were paid for</source>
        <translation>Teilbar: nur Zahlen, für die bezahlt wurde</translation>
    </message>
    <message>
        <source>Include an audit</source>
        <translation>Ein Audit aufnehmen</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>PDF (*.pdf);;JSON (*.json)</source>
        <translation>PDF (*.pdf);;JSON (*.json)</translation>
    </message>
</context>
<context>
    <name>fcm::ui::RiskTab</name>
    <message>
        <source>Facts known</source>
        <translation>Bekannte Fakten</translation>
    </message>
    <message>
        <source>Patients singled out at each level</source>
        <translation>Auf jeder Stufe herausgreifbare Patienten</translation>
    </message>
    <message>
        <source>The riskiest notes. Enter opens one.</source>
        <translation>Die riskantesten Notizen. Die Eingabetaste öffnet eine.</translation>
    </message>
    <message>
        <source>Policy…</source>
        <translation>Richtlinie…</translation>
    </message>
    <message>
        <source>Patients singled out in masked text by someone who knows</source>
        <translation>Im maskierten Text herausgreifbare Patienten bei</translation>
    </message>
    <message>
        <source>facts. ε does not cover this.</source>
        <translation>bekannten Fakten. ε deckt das nicht ab.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Any facts</source>
        <translation>Beliebige Fakten</translation>
    </message>
    <message>
        <source>The rarest</source>
        <translation>Die seltensten</translation>
    </message>
    <message>
        <source>Riskiest at level %1, singled out by</source>
        <translation>Am riskantesten auf Stufe %1, erkennbar an</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Masking policy</source>
        <translation>Maskierungsrichtlinie</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Every preview and export obeys it. An approved note that then reads differently goes back to review.</source>
        <translation>Jede Vorschau und jeder Export folgt ihr. Eine freigegebene Notiz, die danach anders lautet, geht zurück in die Prüfung.</translation>
    </message>
    <message>
        <source>Patients who must share each term</source>
        <translation>Patienten, die jeden Begriff teilen müssen</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Generalise each term until this many patients share it</source>
        <translation>Jeden Begriff verallgemeinern, bis so viele Patienten ihn teilen</translation>
    </message>
    <message>
        <source>HIV and sexual health</source>
        <translation>HIV und sexuelle Gesundheit</translation>
    </message>
    <message>
        <source>Mental health</source>
        <translation>Psychische Gesundheit</translation>
    </message>
    <message>
        <source>Substance use</source>
        <translation>Substanzkonsum</translation>
    </message>
    <message>
        <source>Genetics</source>
        <translation>Genetik</translation>
    </message>
    <message>
        <source>Reproduction</source>
        <translation>Fortpflanzung</translation>
    </message>
    <message>
        <source>As other terms</source>
        <translation>Wie andere Begriffe</translation>
    </message>
    <message>
        <source>%1: lowest level</source>
        <translation>%1: niedrigste Stufe</translation>
    </message>
    <message>
        <source>At level 1, show these classes only by their category</source>
        <translation>Auf Stufe 1 diese Klassen nur als Kategorie zeigen</translation>
    </message>
    <message>
        <source>The masking policy is saved.</source>
        <translation>Die Maskierungsrichtlinie ist gespeichert.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::RuleDialog</name>
    <message>
        <source>Unit of time</source>
        <translation>Zeiteinheit</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Choose what to look for. Notes and coded facts both count.</source>
        <translation>Wählen Sie, wonach gesucht wird. Notizen und kodierte Daten zählen beide.</translation>
    </message>
    <message>
        <source>Use this rule</source>
        <translation>Regel übernehmen</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Or…</source>
        <translation>Oder…</translation>
    </message>
    <message>
        <source>Keeps this, and adds another way to meet the rule.</source>
        <translation>Behält dies und fügt einen weiteren Weg hinzu, die Regel zu erfüllen.</translation>
    </message>
    <message>
        <source>The patient</source>
        <translation>Der Patient</translation>
    </message>
    <message>
        <source>Has a condition, or takes a drug</source>
        <translation>Hat eine Erkrankung oder nimmt ein Arzneimittel</translation>
    </message>
    <message>
        <source>Had a condition, a drug or a procedure</source>
        <translation>Hatte eine Erkrankung, ein Arzneimittel oder einen Eingriff</translation>
    </message>
    <message>
        <source>Is allergic to something</source>
        <translation>Hat eine Allergie</translation>
    </message>
    <message>
        <source>Has a laboratory value, a vital sign or a score</source>
        <translation>Hat einen Laborwert, Vitalwert oder Score</translation>
    </message>
    <message>
        <source>Is of an age</source>
        <translation>Hat ein bestimmtes Alter</translation>
    </message>
    <message>
        <source>Is of a sex</source>
        <translation>Hat ein bestimmtes Geschlecht</translation>
    </message>
    <message>
        <source>Had a visit or an admission</source>
        <translation>Hatte einen Besuch oder eine Aufnahme</translation>
    </message>
    <message>
        <source>Has died</source>
        <translation>Ist verstorben</translation>
    </message>
    <message>
        <source>Has a code</source>
        <translation>Hat einen Code</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Type a name: heart failure, statin, dialysis</source>
        <translation>Englischen Namen eingeben: heart failure, statin, dialysis</translation>
    </message>
    <message>
        <source>Terms. Each takes in all its kinds.</source>
        <translation>Begriffe. Jeder schließt alle seine Unterarten ein.</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>Weiblich</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>Männlich</translation>
    </message>
    <message>
        <source>Kind of visit</source>
        <translation>Art des Besuchs</translation>
    </message>
    <message>
        <source>Admission</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Discharge</source>
        <translation>Entlassung</translation>
    </message>
    <message>
        <source>Emergency visit</source>
        <translation>Notaufnahme</translation>
    </message>
    <message>
        <source>Any visit</source>
        <translation>Jeder Besuch</translation>
    </message>
    <message>
        <source>Code, or its start</source>
        <translation>Code oder sein Anfang</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>above</source>
        <translation>über</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>below</source>
        <translation>unter</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Grenzwert</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Within the last</source>
        <translation>In den letzten</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>Jederzeit</translation>
    </message>
    <message>
        <source>The opposite: those of whom this is not so</source>
        <translation>Das Gegenteil: alle, auf die das nicht zutrifft</translation>
    </message>
</context>
<context>
    <name>fcm::ui::RuleList</name>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Double-click to change it.</source>
        <translation>Zum Ändern doppelklicken.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::RunView</name>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>How well the model ranks held-out patients, as a mean over the labels: 0.5 is chance, 1 is perfect.</source>
        <translation>Wie gut das Modell Testpatienten ordnet, gemittelt über die Labels: 0,5 ist Zufall, 1 ist perfekt.</translation>
    </message>
    <message>
        <source>ε spent</source>
        <translation>ε verbraucht</translation>
    </message>
    <message>
        <source>The privacy loss so far, and the study&apos;s limit. A rehearsal spends no real budget.</source>
        <translation>Der bisherige Privatsphärenverlust und die Grenze der Studie. Ein Probelauf verbraucht kein echtes Budget.</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>Gesendet</translation>
    </message>
    <message>
        <source>All messages, in both directions. No note or image is among them.</source>
        <translation>Alle Nachrichten in beiden Richtungen. Keine Notiz und kein Bild ist darunter.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>On this computer, with the comparisons.</source>
        <translation>Auf diesem Rechner, samt den Vergleichen.</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Lernkurven</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>AUROC by label</source>
        <translation>AUROC je Label</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>Je Gruppe</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>Standorte</translation>
    </message>
    <message>
        <source>Real run: the scores are noised</source>
        <translation>Echter Lauf: Die Werte sind verrauscht</translation>
    </message>
    <message>
        <source>Rehearsal: exact scores, and no budget spent</source>
        <translation>Probelauf: exakte Werte, kein Budget verbraucht</translation>
    </message>
    <message>
        <source>Training steps</source>
        <translation>Trainingsschritte</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>Verbund</translation>
    </message>
    <message>
        <source>No privacy</source>
        <translation>Ohne Schutz</translation>
    </message>
    <message>
        <source>Best site alone</source>
        <translation>Bester Standort allein</translation>
    </message>
    <message>
        <source>Other sites alone</source>
        <translation>Andere allein</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>%1 allein</translation>
    </message>
    <message>
        <source>%1 adapted</source>
        <translation>%1 angepasst</translation>
    </message>
    <message>
        <source>Does joining pay?</source>
        <translation>Lohnt die Teilnahme?</translation>
    </message>
    <message>
        <source>Adapted at each site</source>
        <translation>An jedem Standort angepasst</translation>
    </message>
    <message>
        <source>ε of a real run</source>
        <translation>ε eines echten Laufs</translation>
    </message>
    <message>
        <source>This run released no score that stands out from its noise.</source>
        <translation>Dieser Lauf hat keine Bewertung freigegeben, die sich von ihrem Rauschen abhebt.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Start…</translation>
    </message>
    <message>
        <source>Choose Rehearse to train on this computer. A rehearsal adds the noise of a real run, but spends no budget.</source>
        <translation>„Probelauf“ trainiert auf diesem Rechner. Er fügt das Rauschen eines echten Laufs hinzu, verbraucht aber kein Budget.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>Schritt %1 von %2.</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>Fertig.</translation>
    </message>
    <message>
        <source>Stopped at step %1.</source>
        <translation>Bei Schritt %1 gestoppt.</translation>
    </message>
    <message>
        <source>The noised AUROC&apos;s 95% interval is %1.</source>
        <translation>Das 95-%-Intervall der verrauschten AUROC ist %1.</translation>
    </message>
    <message>
        <source>This run is from release 0.1.0, and did not have the ε that it states.</source>
        <translation>Dieser Lauf stammt aus Version 0.1.0 und hatte nicht das ε, das er angibt.</translation>
    </message>
    <message>
        <source>Over the simulated links: %1 s.</source>
        <translation>Über die simulierten Verbindungen: %1 s.</translation>
    </message>
    <message>
        <source>The best site alone, %1, reaches %2.</source>
        <translation>Der beste Standort allein, %1, erreicht %2.</translation>
    </message>
    <message>
        <source>On average a site reaches %1 alone and without noise, and %2 with the model adapted.</source>
        <translation>Im Mittel erreicht ein Standort allein und ohne Rauschen %1 und mit dem angepassten Modell %2.</translation>
    </message>
    <message>
        <source>Without privacy, the federation reaches %1.</source>
        <translation>Ohne Schutz erreicht der Verbund %1.</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%-Intervall</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Held-out patients</source>
        <translation>Testpatienten</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Patients trained on (noised)</source>
        <translation>Patienten im Training (verrauscht)</translation>
    </message>
    <message>
        <source>Patients trained on</source>
        <translation>Patienten im Training</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Alone, without noise</source>
        <translation>Allein, ohne Rauschen</translation>
    </message>
    <message>
        <source>Adapted</source>
        <translation>Angepasst</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Session</name>
    <message>
        <source>A run is under way. Let it finish, or stop it, and then try again.</source>
        <translation>Ein Lauf ist im Gang. Lassen Sie ihn enden oder stoppen Sie ihn, und versuchen Sie es dann erneut.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1 exists, and a workspace never replaces a file. Choose another name.</source>
        <translation>%1 existiert bereits, und ein Arbeitsbereich ersetzt nie eine Datei. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The demo&apos;s six hospitals and all their patients are invented.</source>
        <translation>Die sechs Kliniken der Demo und all ihre Patienten sind erfunden.</translation>
    </message>
    <message>
        <source>The hospitals in Munich, Tokyo and Boston and all their patients are invented.</source>
        <translation>Die Krankenhäuser in München, Tokio und Boston und alle ihre Patienten sind erfunden.</translation>
    </message>
    <message>
        <source>Open workspace</source>
        <translation>Arbeitsbereich öffnen</translation>
    </message>
    <message>
        <source>Workspaces (*.fcm);;All files (*)</source>
        <translation>Arbeitsbereiche (*.fcm);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>Neuer Arbeitsbereich</translation>
    </message>
    <message>
        <source>Workspaces (*.fcm)</source>
        <translation>Arbeitsbereiche (*.fcm)</translation>
    </message>
    <message>
        <source>The presentation could not be started.</source>
        <translation>Die Präsentation ließ sich nicht starten.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::SiteView</name>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Cannot run here</source>
        <translation>Hier nicht ausführbar</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>Angenommen</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>Braucht Genehmigung</translation>
    </message>
    <message>
        <source>Nothing. Every study waits for the privacy officer.</source>
        <translation>Nichts. Jede Studie wartet auf die Datenschutzbeauftragten.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>Training with ε up to %1. Labels: %2</source>
        <translation>Training mit ε bis %1. Labels: %2</translation>
    </message>
    <message>
        <source>Training waits for the privacy officer.</source>
        <translation>Training wartet auf die Datenschutzbeauftragten.</translation>
    </message>
    <message>
        <source>Counts and profiles with ε up to %1. Topics: %2</source>
        <translation>Zählungen und Profile mit ε bis %1. Themen: %2</translation>
    </message>
    <message>
        <source>Counts and profiles wait for the privacy officer.</source>
        <translation>Zählungen und Profile warten auf die Datenschutzbeauftragten.</translation>
    </message>
    <message>
        <source>Masking level %1 or above. Countries: %2</source>
        <translation>Maskierungsstufe %1 oder höher. Länder: %2</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>This site</source>
        <translation>Dieser Standort</translation>
    </message>
    <message>
        <source>What runs without asking</source>
        <translation>Was ohne Nachfrage läuft</translation>
    </message>
    <message>
        <source>Pin a site…</source>
        <translation>Standort hinterlegen…</translation>
    </message>
    <message>
        <source>Change the policy…</source>
        <translation>Richtlinie ändern…</translation>
    </message>
    <message>
        <source>Studies offered to this hospital</source>
        <translation>Dieser Klinik angebotene Studien</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>In %1, whose hub is run by %2.
Fingerprint: %3</source>
        <translation>In %1, dessen Hub von %2 betrieben wird.
Fingerabdruck: %3</translation>
    </message>
    <message>
        <source>This window is not serving the hub.</source>
        <translation>Dieses Fenster arbeitet nicht für den Hub.</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>Dienst stoppen</translation>
    </message>
    <message>
        <source>Serve the hub</source>
        <translation>Dienst starten</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>Angefragt von</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
</context>
<context>
    <name>fcm::ui::StudyForm</name>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Masking level</source>
        <translation>Maskierungsstufe</translation>
    </message>
    <message>
        <source>0 · Original</source>
        <translation>0 · Original</translation>
    </message>
    <message>
        <source>1 · Parent</source>
        <translation>1 · Oberbegriff</translation>
    </message>
    <message>
        <source>2 · Category</source>
        <translation>2 · Kategorie</translation>
    </message>
    <message>
        <source>3 · Placeholder</source>
        <translation>3 · Platzhalter</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>A new head only (quick)</source>
        <translation>Nur einen neuen Kopf (schnell)</translation>
    </message>
    <message>
        <source>The last block too</source>
        <translation>Auch den letzten Block</translation>
    </message>
    <message>
        <source>The whole network (for a GPU)</source>
        <translation>Das ganze Netz (für eine GPU)</translation>
    </message>
    <message>
        <source>Aggregation</source>
        <translation>Zusammenführung</translation>
    </message>
    <message>
        <source>Context-aware average</source>
        <translation>Kontextbewusstes Mittel</translation>
    </message>
    <message>
        <source>Average by size (FedAvg)</source>
        <translation>Mittel nach Größe (FedAvg)</translation>
    </message>
    <message>
        <source>Asynchronous</source>
        <translation>Asynchron</translation>
    </message>
    <message>
        <source>Context α = %1</source>
        <translation>Kontext-α = %1</translation>
    </message>
    <message>
        <source>Mixing α = %1</source>
        <translation>Misch-α = %1</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>Each patient (DP-SGD)</source>
        <translation>Je Patient (DP-SGD)</translation>
    </message>
    <message>
        <source>Each whole update (local DP)</source>
        <translation>Je ganzes Update (lokale DP)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>ε = %1 (smaller is more private)</source>
        <translation>ε = %1 (kleiner schützt mehr)</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>The fastest here</source>
        <translation>Das schnellste hier</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Advanced…</source>
        <translation>Erweitert…</translation>
    </message>
    <message>
        <source>Hide advanced</source>
        <translation>Erweitertes ausblenden</translation>
    </message>
    <message>
        <source>The model sees</source>
        <translation>Das Modell sieht</translation>
    </message>
    <message>
        <source>Concepts and their ancestors</source>
        <translation>Konzepte und ihre Oberbegriffe</translation>
    </message>
    <message>
        <source>Masked words</source>
        <translation>Maskierte Wörter</translation>
    </message>
    <message>
        <source>Concepts come from</source>
        <translation>Konzepte stammen aus</translation>
    </message>
    <message>
        <source>Notes and coded facts</source>
        <translation>Notizen und kodierten Daten</translation>
    </message>
    <message>
        <source>Notes alone</source>
        <translation>Nur Notizen</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Neural network (MLP)</source>
        <translation>Neuronales Netz (MLP)</translation>
    </message>
    <message>
        <source>Public knowledge</source>
        <translation>Öffentliches Wissen</translation>
    </message>
    <message>
        <source>Near concepts and label names</source>
        <translation>Nahe Konzepte und Labelnamen</translation>
    </message>
    <message>
        <source>Secure sum</source>
        <translation>Sichere Summe</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>On: sites share the noise</source>
        <translation>An: Standorte teilen das Rauschen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Ethics reference</source>
        <translation>Ethikvotum</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Simulated sites</source>
        <translation>Simulierte Standorte</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>Schiefe</translation>
    </message>
    <message>
        <source>δ</source>
        <translation>δ</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Steps in an update</source>
        <translation>Schritte je Update</translation>
    </message>
    <message>
        <source>Sampling rate</source>
        <translation>Stichprobenrate</translation>
    </message>
    <message>
        <source>Clip norm</source>
        <translation>Clipping-Norm</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Honest sites</source>
        <translation>Ehrliche Standorte</translation>
    </message>
    <message>
        <source>Staleness limit</source>
        <translation>Rückstandsgrenze</translation>
    </message>
    <message>
        <source>Held-out fifth</source>
        <translation>Testfünftel</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>Lernen aus</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Pretrained network</source>
        <translation>Vortrainiertes Netz</translation>
    </message>
    <message>
        <source>The best here</source>
        <translation>Das beste vorhandene</translation>
    </message>
    <message>
        <source>ResNet-18 (quicker)</source>
        <translation>ResNet-18 (schneller)</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>Aus einem Ordner…</translation>
    </message>
    <message>
        <source>The folder that holds model.safetensors</source>
        <translation>Der Ordner mit model.safetensors</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>It is not on this computer yet. This fetches it from Hugging Face, or from the mirror in HF_ENDPOINT, and sends nothing of the workspace.</source>
        <translation>Es ist noch nicht auf diesem Computer. Es wird von Hugging Face oder vom Spiegel in HF_ENDPOINT geholt. Aus dem Arbeitsbereich wird nichts gesendet.</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>Alle Labels</translation>
    </message>
    <message>
        <source>All labels (%1)</source>
        <translation>Alle Labels (%1)</translation>
    </message>
    <message>
        <source>Say what the labels mean…</source>
        <translation>Labels beschreiben…</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>Kohorte</translation>
    </message>
    <message>
        <source>From before: %1</source>
        <translation>Aus der Zeit vor: %1</translation>
    </message>
    <message>
        <source>Predicts: %1, within %2</source>
        <translation>Sagt vorher: %1, binnen %2</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>Stichtag %1</translation>
    </message>
    <message>
        <source>Choose a cohort or an outcome…</source>
        <translation>Kohorte oder Endpunkt wählen…</translation>
    </message>
    <message>
        <source>Use every patient</source>
        <translation>Alle Patienten verwenden</translation>
    </message>
    <message>
        <source>Simulated links</source>
        <translation>Simulierte Verbindungen</translation>
    </message>
    <message>
        <source>The network between the hub and each site, on a simulated clock.</source>
        <translation>Das Netz zwischen dem Hub und jedem Standort, auf einer simulierten Uhr.</translation>
    </message>
    <message>
        <source>No delay</source>
        <translation>Ohne Verzögerung</translation>
    </message>
    <message>
        <source>Munich and Tokyo</source>
        <translation>München und Tokio</translation>
    </message>
    <message>
        <source>Each site&apos;s own…</source>
        <translation>Je Standort eigene…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>This workspace has nothing labelled to rehearse on. Choose Federate to train on the sites.</source>
        <translation>Dieser Arbeitsbereich hat nichts mit Labels für einen Probelauf. „Im Verbund“ trainiert an den Standorten.</translation>
    </message>
    <message>
        <source>No image has a label, so there is nothing to predict. Import a table that lists them with their labels.</source>
        <translation>Kein Bild hat ein Label, also gibt es nichts vorherzusagen. Importieren Sie eine Tabelle, die die Bilder mit ihren Labels auflistet.</translation>
    </message>
    <message>
        <source>No note has a label, so there is nothing to predict. On the Notes page, choose Import, then Labels.</source>
        <translation>Keine Notiz hat ein Label, also gibt es nichts vorherzusagen. Wählen Sie auf der Seite „Notizen“ „Importieren“ und dann „Labels“.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::TermCard</name>
    <message>
        <source>Identifier: %1</source>
        <translation>Identifikator: %1</translation>
    </message>
    <message>
        <source>Telling detail: %1</source>
        <translation>Verräterisches Detail: %1</translation>
    </message>
    <message>
        <source>Select a term to see its path up the hierarchy</source>
        <translation>Wählen Sie einen Begriff, um seinen Weg durch die Hierarchie zu sehen</translation>
    </message>
    <message>
        <source>← and → step through what is masked, and D jumps to the next doubtful term.</source>
        <translation>← und → gehen durch das Maskierte, D springt zum nächsten unsicheren Begriff.</translation>
    </message>
    <message>
        <source>To mask other words, drag over them, or use Ctrl+→ and Shift+→. F1 lists every key.</source>
        <translation>Andere Wörter markieren Sie mit der Maus oder mit Strg+→ und Umschalt+→. F1 zeigt alle Tasten.</translation>
    </message>
    <message>
        <source>These words are not one masked term.</source>
        <translation>Diese Wörter sind kein einzelner maskierter Begriff.</translation>
    </message>
    <message>
        <source>Press C to say what they are, or I if they are a person&apos;s name.</source>
        <translation>Mit C geben Sie an, was sie sind, mit I, dass sie ein Personenname sind.</translation>
    </message>
    <message>
        <source>negated</source>
        <translation>verneint</translation>
    </message>
    <message>
        <source>affirmed</source>
        <translation>bejaht</translation>
    </message>
    <message>
        <source>sensitive: %1</source>
        <translation>sensibel: %1</translation>
    </message>
    <message>
        <source>Medical, with no concept.</source>
        <translation>Medizinisch, ohne Konzept.</translation>
    </message>
    <message>
        <source>Hidden from level 1. C gives it a concept. E and then X releases it in every note.</source>
        <translation>Ab Stufe 1 verborgen. C weist ein Konzept zu. E und dann X gibt es in jeder Notiz frei.</translation>
    </message>
    <message>
        <source>Hidden at every level, as it may be a name. If it is none, E and then X releases it in every note.</source>
        <translation>Auf jeder Stufe verborgen, da es ein Name sein könnte. Ist es keiner, gibt E und dann X es in jeder Notiz frei.</translation>
    </message>
    <message>
        <source>never below level %1</source>
        <translation>nie unter Stufe %1</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Tour</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Guided tour</source>
        <translation>Führung</translation>
    </message>
    <message>
        <source>Go through the stops in about three minutes</source>
        <translation>Alle Stationen in etwa drei Minuten durchgehen</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Inventing three hospitals and their patients…</source>
        <translation>Drei Krankenhäuser und ihre Patienten werden erfunden…</translation>
    </message>
    <message>
        <source>Three hospitals, three languages, one question</source>
        <translation>Drei Krankenhäuser, drei Sprachen, eine Frage</translation>
    </message>
    <message>
        <source>Tokyo has few cases to learn from, and no note may leave its hospital. The patients are invented, but everything that follows is computed now.</source>
        <translation>Tokio hat nur wenige Fälle zum Lernen, und keine Notiz darf ihr Krankenhaus verlassen. Die Patienten sind erfunden, aber alles Folgende wird jetzt berechnet.</translation>
    </message>
    <message>
        <source>One fact in three languages</source>
        <translation>Ein Befund in drei Sprachen</translation>
    </message>
    <message>
        <source>Names go. Each medical term becomes the same concept whatever its language, and can then be moved up its hierarchy. So one model can read all three hospitals.</source>
        <translation>Namen entfallen. Jeder Fachbegriff wird in jeder Sprache zum selben Konzept und lässt sich dann in seiner Hierarchie nach oben schieben. So liest ein Modell alle drei Krankenhäuser.</translation>
    </message>
    <message>
        <source>Only noised numbers travel</source>
        <translation>Nur verrauschte Zahlen reisen</translation>
    </message>
    <message>
        <source>The hub sends the model out (a ring), and each hospital sends back a noised correction (a dot). Every round waits for Tokyo. Watch the score as the privacy budget is spent.</source>
        <translation>Der Hub verschickt das Modell (ein Ring), jedes Krankenhaus antwortet mit einer verrauschten Korrektur (ein Punkt). Jede Runde wartet auf Tokio. Achten Sie auf Güte und Budget.</translation>
    </message>
    <message>
        <source>A table across borders</source>
        <translation>Eine Tabelle über Grenzen hinweg</translation>
    </message>
    <message>
        <source>The same rules count patients in English, German and Japanese notes, with their denials and their lab values. Nobody translated a note, and nobody saw another hospital&apos;s.</source>
        <translation>Dieselben Regeln zählen Patienten in englischen, deutschen und japanischen Notizen, samt Verneinungen und Laborwerten. Niemand hat eine Notiz übersetzt oder die eines anderen Krankenhauses gesehen.</translation>
    </message>
    <message>
        <source>What Tokyo gains</source>
        <translation>Was Tokio gewinnt</translation>
    </message>
    <message>
        <source>Tokyo blends the shared model with what its own patients teach, and keeps the result. Compare the crosses before and after.</source>
        <translation>Tokio mischt das gemeinsame Modell mit dem, was die eigenen Patienten lehren, und behält das Ergebnis. Vergleichen Sie die Kreuze vorher und nachher.</translation>
    </message>
    <message>
        <source>Type a note about an invented patient, in English, German or Japanese, and watch the four levels follow.</source>
        <translation>Tippen Sie eine Notiz zu einem erfundenen Patienten auf Deutsch, Englisch oder Japanisch, und sehen Sie, wie die vier Stufen folgen.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sie sind dran</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 von %2 · %3</translation>
    </message>
</context>
<context>
    <name>fcm::ui::TrainingPage</name>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>Gespeicherte Läufe</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>Probelauf</translation>
    </message>
    <message>
        <source>Train on this computer, without spending any budget</source>
        <translation>Auf diesem Rechner trainieren, ohne Budget zu verbrauchen</translation>
    </message>
    <message>
        <source>Real run…</source>
        <translation>Echter Lauf…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Slow motion, for an audience</source>
        <translation>Zeitlupe, für ein Publikum</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Train on the federation…</source>
        <translation>Im Verbund trainieren…</translation>
    </message>
    <message>
        <source>Stop following the hub&apos;s run</source>
        <translation>Lauf des Hubs nicht mehr verfolgen</translation>
    </message>
    <message>
        <source>Federate…</source>
        <translation>Im Verbund…</translation>
    </message>
    <message>
        <source>Let the run on this computer finish first.</source>
        <translation>Lassen Sie zuerst den Lauf auf diesem Rechner enden.</translation>
    </message>
    <message>
        <source>Studies (*.toml)</source>
        <translation>Studien (*.toml)</translation>
    </message>
    <message>
        <source>Open a study file…</source>
        <translation>Studiendatei öffnen…</translation>
    </message>
    <message>
        <source>Open study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>Save as a study file…</source>
        <translation>Als Studiendatei speichern…</translation>
    </message>
    <message>
        <source>Save study</source>
        <translation>Studie speichern</translation>
    </message>
    <message>
        <source>Show as a command</source>
        <translation>Als Befehl zeigen</translation>
    </message>
    <message>
        <source>The paper&apos;s experiment…</source>
        <translation>Das Experiment der Publikation…</translation>
    </message>
    <message>
        <source>Take the settings of the run shown</source>
        <translation>Einstellungen des gezeigten Laufs übernehmen</translation>
    </message>
    <message>
        <source>Compare saved runs…</source>
        <translation>Gespeicherte Läufe vergleichen…</translation>
    </message>
    <message>
        <source>Export the model…</source>
        <translation>Modell exportieren…</translation>
    </message>
    <message>
        <source>Finish a run, or choose a saved one, to export its model.</source>
        <translation>Beenden Sie einen Lauf oder wählen Sie einen gespeicherten, um sein Modell zu exportieren.</translation>
    </message>
    <message>
        <source>Evaluate a model…</source>
        <translation>Modell bewerten…</translation>
    </message>
    <message>
        <source>Adapt a model to this hospital…</source>
        <translation>Modell an dieses Krankenhaus anpassen…</translation>
    </message>
    <message>
        <source>Evaluate at other sites…</source>
        <translation>An anderen Standorten bewerten…</translation>
    </message>
    <message>
        <source>Choose a saved run, in the workspace of a federation&apos;s operator.</source>
        <translation>Wählen Sie einen gespeicherten Lauf im Arbeitsbereich des Betreibers eines Verbunds.</translation>
    </message>
    <message>
        <source>Save the chart…</source>
        <translation>Diagramm speichern…</translation>
    </message>
    <message>
        <source>Save the timeline…</source>
        <translation>Zeitleiste speichern…</translation>
    </message>
    <message>
        <source>Save the scores by label…</source>
        <translation>Werte je Label speichern…</translation>
    </message>
    <message>
        <source>Saved as run %1.</source>
        <translation>Als Lauf %1 gespeichert.</translation>
    </message>
    <message>
        <source>Score with a model…</source>
        <translation>Mit einem Modell bewerten…</translation>
    </message>
    <message>
        <source>This run cannot start</source>
        <translation>Dieser Lauf kann nicht beginnen</translation>
    </message>
    <message>
        <source>A real run charges ε = %1 and δ = %2 to each hospital in this workspace, or less if it ends early. Its noise is secret, so its scores are noised and it cannot be repeated.</source>
        <translation>Ein echter Lauf belastet jedes Krankenhaus in diesem Arbeitsbereich mit ε = %1 und δ = %2, oder mit weniger, wenn er früher endet. Sein Rauschen ist geheim, daher sind seine Bewertungen verrauscht, und er lässt sich nicht wiederholen.</translation>
    </message>
    <message>
        <source>This run has no privacy. The ledger records it as ε = ∞.</source>
        <translation>Dieser Lauf hat keinen Schutz. Das Budgetbuch verbucht ihn als ε = ∞.</translation>
    </message>
    <message>
        <source>Spend privacy budget?</source>
        <translation>Datenschutzbudget verbrauchen?</translation>
    </message>
    <message>
        <source>Spend and run</source>
        <translation>Verbrauchen und starten</translation>
    </message>
    <message>
        <source>The same rehearsal as a command</source>
        <translation>Derselbe Probelauf als Befehl</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>fcm::ui::TrialDesk</name>
    <message>
        <source>Decision on a patient</source>
        <translation>Entscheidung zu einem Patienten</translation>
    </message>
</context>
<context>
    <name>fcm::ui::TrialsPage</name>
    <message>
        <source>Trials</source>
        <translation>Klin. Prüfungen</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Add trials from files…</source>
        <translation>Prüfungen aus Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Paste a trial&apos;s criteria…</source>
        <translation>Kriterien einer Prüfung einfügen…</translation>
    </message>
    <message>
        <source>Show the candidates</source>
        <translation>Kandidaten zeigen</translation>
    </message>
    <message>
        <source>Add a trial</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Rename the trial…</source>
        <translation>Prüfung umbenennen…</translation>
    </message>
    <message>
        <source>Save the trial for another hospital…</source>
        <translation>Prüfung für eine andere Klinik speichern…</translation>
    </message>
    <message>
        <source>Save the criteria and their rules</source>
        <translation>Kriterien und ihre Regeln speichern</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Remove the trial…</source>
        <translation>Prüfung entfernen…</translation>
    </message>
    <message>
        <source>Remove the trial?</source>
        <translation>Die Prüfung entfernen?</translation>
    </message>
    <message>
        <source>%1 goes, with its rules, its counts and every decision on its candidates.</source>
        <translation>%1 wird entfernt, samt Regeln, Zählungen und jeder Entscheidung zu ihren Kandidaten.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Export the list…</source>
        <translation>Liste exportieren…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Confirm the patient</source>
        <translation>Patienten bestätigen</translation>
    </message>
    <message>
        <source>Reject the patient…</source>
        <translation>Patient ablehnen…</translation>
    </message>
    <message>
        <source>Show the patient&apos;s timeline…</source>
        <translation>Verlauf des Patienten anzeigen…</translation>
    </message>
    <message>
        <source>Mark as seen</source>
        <translation>Als gesehen markieren</translation>
    </message>
    <message>
        <source>Edit the criterion…</source>
        <translation>Kriterium bearbeiten…</translation>
    </message>
    <message>
        <source>Add a criterion…</source>
        <translation>Kriterium hinzufügen…</translation>
    </message>
    <message>
        <source>Remove the criterion</source>
        <translation>Kriterium entfernen</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>Trichter</translation>
    </message>
    <message>
        <source>What masking costs</source>
        <translation>Was Maskierung kostet</translation>
    </message>
    <message>
        <source>Feasibility</source>
        <translation>Machbarkeit</translation>
    </message>
    <message>
        <source>Eligibility model</source>
        <translation>Eignungsmodell</translation>
    </message>
    <message>
        <source>Who may be eligible for your trial?</source>
        <translation>Wer kommt für Ihre klinische Prüfung infrage?</translation>
    </message>
    <message>
        <source>Paste its criteria, or add a study as ClinicalTrials.gov saves it in JSON.
Each criterion becomes a rule that you can read and change.</source>
        <translation>Fügen Sie ihre Kriterien ein oder eine Studie, wie ClinicalTrials.gov sie als JSON speichert.
Jedes Kriterium wird zu einer Regel, die Sie lesen und ändern können.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::UpdateStrip</name>
    <message>
        <source>Applied</source>
        <translation>Angewendet</translation>
    </message>
    <message>
        <source>Dropped as too stale</source>
        <translation>Als zu alt verworfen</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>Abgelehnt</translation>
    </message>
    <message>
        <source>Abandoned with its round</source>
        <translation>Mit seiner Runde aufgegeben</translation>
    </message>
    <message>
        <source>The site dropped out</source>
        <translation>Der Standort fiel aus</translation>
    </message>
    <message>
        <source>1 update</source>
        <translation>1 Update</translation>
    </message>
    <message>
        <source>%1 updates</source>
        <translation>%1 Updates</translation>
    </message>
    <message>
        <source>Timeline of updates by site</source>
        <translation>Zeitleiste der Updates je Standort</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Time over the links. A fainter block, or a higher number, is a staler update. An outline was dropped.</source>
        <translation>Zeit über die Verbindungen. Je blasser der Block oder höher die Zahl, desto älter das Update. Umrisse wurden verworfen.</translation>
    </message>
    <message>
        <source>Each block is one update, from the hub&apos;s request to its arrival. Its staleness is the number of times that the model changed meanwhile. A staler block is fainter, and an outline was dropped.</source>
        <translation>Jeder Block ist ein Update, von der Anfrage des Hubs bis zur Ankunft. Sein Rückstand gibt an, wie oft sich das Modell inzwischen geändert hat. Ein älterer Block ist blasser, und ein Umriss wurde verworfen.</translation>
    </message>
    <message>
        <source>%1, update %2
%3 s to %4 s, %5
Staleness %6, weight %7
%8</source>
        <translation>%1, Update %2
%3 s bis %4 s, %5
Rückstand %6, Gewicht %7
%8</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>Update</translation>
    </message>
    <message>
        <source>Asked at (s)</source>
        <translation>Angefragt bei (s)</translation>
    </message>
    <message>
        <source>Arrived at (s)</source>
        <translation>Angekommen bei (s)</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Staleness</source>
        <translation>Rückstand</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ausgang</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Welcome</name>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Six invented hospitals with 12,996 synthetic notes. Mask them, compare them, and train a private model.</source>
        <translation>Sechs erfundene Kliniken mit 12.996 synthetischen Notizen. Maskieren, vergleichen und ein geschütztes Modell trainieren.</translation>
    </message>
    <message>
        <source>Use your own notes</source>
        <translation>Eigene Notizen verwenden</translation>
    </message>
    <message>
        <source>CSV, Excel, FHIR, C-CDA, HL7, JSON Lines or text, also in a folder or a zip. You can drop them on this window.</source>
        <translation>CSV, Excel, FHIR, C-CDA, HL7, JSON Lines oder Text, auch in einem Ordner oder Zip. Sie können sie in dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>Weitermachen</translation>
    </message>
    <message>
        <source>A workspace is one file, with your notes, your review and your runs.</source>
        <translation>Ein Arbeitsbereich ist eine Datei mit Ihren Notizen, Ihrer Prüfung und Ihren Läufen.</translation>
    </message>
    <message>
        <source>Learn together. Share no notes.</source>
        <translation>Gemeinsam lernen. Keine Notizen teilen.</translation>
    </message>
    <message>
        <source>Your notes stay on this computer, and nothing reaches the network unless you ask.</source>
        <translation>Ihre Notizen bleiben auf diesem Rechner, und nichts geht ins Netz, wenn Sie es nicht verlangen.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>FedCliMask workbench %1</source>
        <translation>FedCliMask-Workbench %1</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty. It is not a medical device.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3, ohne Gewährleistung. Sie ist kein Medizinprodukt.</translation>
    </message>
    <message>
        <source>The German and Japanese translations are model-written, and no native speaker has checked them.</source>
        <translation>Die deutsche und die japanische Übersetzung stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Danksagung</translation>
    </message>
</context>
<context>
    <name>fcm::ui::WindowLock</name>
    <message>
        <source>Passphrase</source>
        <translation>Passphrase</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Entsperren</translation>
    </message>
    <message>
        <source>Any of its people can unlock it, and goes on under their own name.</source>
        <translation>Jede zugelassene Person kann ihn entsperren und arbeitet dann unter ihrem eigenen Namen weiter.</translation>
    </message>
    <message>
        <source>%1 is locked</source>
        <translation>%1 ist gesperrt</translation>
    </message>
    <message>
        <source>That is nobody&apos;s passphrase here.</source>
        <translation>Diese Passphrase gehört hier niemandem.</translation>
    </message>
    <message>
        <source>The work of %1 is under way. Until it ends, only they can unlock.</source>
        <translation>Die Arbeit von %1 läuft noch. Bis sie endet, kann nur diese Person entsperren.</translation>
    </message>
</context>
<context>
    <name>fcm::ui::WorldMap</name>
    <message>
        <source>Map of the hospitals</source>
        <translation>Karte der Krankenhäuser</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
</context>
<context>
    <name>fcm::ui::WritingOverlay</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
</context>
</TS>
