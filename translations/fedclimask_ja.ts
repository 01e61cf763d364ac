<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP" sourcelanguage="en">
<context>
    <name>Access</name>
    <message>
        <source>Protect the workspace</source>
        <translation>ワークスペースの保護</translation>
    </message>
    <message>
        <source>Encrypt</source>
        <translation>暗号化</translation>
    </message>
    <message>
        <source>Privacy officer</source>
        <translation>プライバシー責任者</translation>
    </message>
    <message>
        <source>Their name, for the log</source>
        <translation>氏名（ログに記録されます）</translation>
    </message>
    <message>
        <source>Officer&apos;s passphrase</source>
        <translation>責任者のパスフレーズ</translation>
    </message>
    <message>
        <source>I have written the recovery code down</source>
        <translation>復旧コードを書き留めました</translation>
    </message>
    <message>
        <source>Write the recovery code down first. It is not shown again.</source>
        <translation>先に復旧コードを書き留めてください。二度と表示されません。</translation>
    </message>
    <message>
        <source>Recovery code</source>
        <translation>復旧コード</translation>
    </message>
    <message>
        <source>It opens the workspace as an officer. Keep it on paper, away from this computer. Without it or a passphrase, nobody can.</source>
        <translation>このコードで、責任者としてワークスペースを開けます。紙に控え、このコンピューターから離れた場所に保管してください。コードもパスフレーズもなければ、誰も開けません。</translation>
    </message>
    <message>
        <source>A workspace holds patients&apos; names, so it is encrypted. Its privacy officer chooses a passphrase now, and can then let other people in, under File.</source>
        <translation>ワークスペースには患者の氏名が含まれるため、暗号化します。プライバシー責任者が今パスフレーズを決めると、その後「ファイル」メニューから他の利用者を追加できます。</translation>
    </message>
    <message>
        <source>The workspace is rewritten, which needs as much free disk as its size. From then on it opens only with a passphrase, for scripts too. Earlier backups stay as they are.</source>
        <translation>ワークスペースを書き直すため、そのサイズと同じだけのディスクの空きが必要です。以後はスクリプトからも、パスフレーズがなければ開けません。以前のバックアップはそのまま残ります。</translation>
    </message>
    <message>
        <source>The workspace is encrypted. Make a new backup, and then delete the earlier ones.</source>
        <translation>ワークスペースを暗号化しました。新しいバックアップを作成してから、以前のものを削除してください。</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1を開く</translation>
    </message>
    <message>
        <source>This workspace is encrypted. Your passphrase tells it who you are. The recovery code works too.</source>
        <translation>このワークスペースは暗号化されています。パスフレーズで利用者を識別します。復旧コードも使えます。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>未確定</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>パスフレーズ</translation>
    </message>
    <message>
        <source>Remember it in this desktop&apos;s keychain</source>
        <translation>このデスクトップのキーチェーンに保存する</translation>
    </message>
    <message>
        <source>Whoever is logged in as you can then open the workspace. Do not choose this on a shared account.</source>
        <translation>あなたのアカウントでログインしていれば、誰でもワークスペースを開けるようになります。共用アカウントでは選ばないでください。</translation>
    </message>
    <message>
        <source>Change your passphrase</source>
        <translation>自分のパスフレーズの変更</translation>
    </message>
    <message>
        <source>Earlier backups still open with the old one. The keychain forgets it.</source>
        <translation>以前のバックアップは、引き続き古いパスフレーズで開けます。キーチェーンからは削除されます。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Present passphrase</source>
        <translation>現在のパスフレーズ</translation>
    </message>
    <message>
        <source>The passphrase of %1 is changed.</source>
        <translation>%1のパスフレーズを変更しました。</translation>
    </message>
</context>
<context>
    <name>City</name>
    <message>
        <source>Munich</source>
        <translation>ミュンヘン</translation>
    </message>
    <message>
        <source>Tokyo</source>
        <translation>東京</translation>
    </message>
    <message>
        <source>Boston</source>
        <translation>ボストン</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>上位概念</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>プレースホルダー</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>確認待ち</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Opted out</source>
        <translation>オプトアウト</translation>
    </message>
    <message>
        <source>historical</source>
        <translation>既往</translation>
    </message>
    <message>
        <source>hypothetical</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>family</source>
        <translation>家族歴</translation>
    </message>
    <message>
        <source>allergy</source>
        <translation>アレルギー</translation>
    </message>
    <message>
        <source>sexual_health</source>
        <translation>性の健康</translation>
    </message>
    <message>
        <source>mental_health</source>
        <translation>メンタルヘルス</translation>
    </message>
    <message>
        <source>substance_use</source>
        <translation>物質使用</translation>
    </message>
    <message>
        <source>genetics</source>
        <translation>遺伝</translation>
    </message>
    <message>
        <source>reproduction</source>
        <translation>生殖</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>連合</translation>
    </message>
    <message>
        <source>No privacy</source>
        <translation>保護なし</translation>
    </message>
    <message>
        <source>hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>site</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Files of the type .%1 are not read as notes.</source>
        <translation>.%1形式のファイルは記録として読み込まれません。</translation>
    </message>
    <message>
        <source>ZIP</source>
        <translation>郵便番号</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has the parent &quot;%2&quot; (%3).</source>
        <translation>「%1」にはすでに上位概念「%2」があります（%3）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already means &quot;%2&quot; (%3).</source>
        <extracomment>{}: &quot;{}&quot; already means &quot;{}&quot; ({}). A term can have one meaning.</extracomment>
        <translation>「%1」はすでに「%2」を意味しています（%3）。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a category, which can only be a parent.</source>
        <translation>「%1」はカテゴリーであり、上位概念としてしか使えません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a model&apos;s name, such as dslim/bert-base-NER.</source>
        <translation>「%1」はモデル名（例：dslim/bert-base-NER）ではありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a setting.</source>
        <extracomment>&quot;{}&quot; is not a setting. The settings are {}.</extracomment>
        <translation>「%1」という設定はありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood.</source>
        <extracomment>&quot;{}&quot; is not understood. A link is local, munich or tokyo, or has {}.</extracomment>
        <translation>「%1」を解釈できません。</translation>
    </message>
    <message>
        <source>&quot;and&quot;, &quot;or&quot; or the end of the rule</source>
        <translation>「and」、「or」、またはルールの終わり</translation>
    </message>
    <message>
        <source>&quot;at least&quot; needs a whole number from 1 to %1 here.</source>
        <translation>ここの「at least」には1から%1までの整数が必要です。</translation>
    </message>
    <message>
        <source>a JSON number is too large.</source>
        <translation>JSONの数値が大きすぎます。</translation>
    </message>
    <message>
        <source>a JSON object, in %1, was expected.</source>
        <translation>%1で囲まれたJSONオブジェクトが必要です。</translation>
    </message>
    <message>
        <source>a JSON string is not closed on its line.</source>
        <extracomment>a JSON string is not closed on its line. Write line breaks as \n.</extracomment>
        <translation>JSONの文字列がその行の中で閉じられていません。</translation>
    </message>
    <message>
        <source>a Parquet file inside an archive or pipe</source>
        <translation>アーカイブまたはパイプ内のParquetファイル</translation>
    </message>
    <message>
        <source>a UMLS release needs MRCONSO.RRF and MRSTY.RRF.</source>
        <extracomment>{}{}{}{}{}{}{}{}{}: a UMLS release needs MRCONSO.RRF and MRSTY.RRF. Give the whole folder or zip.</extracomment>
        <translation>UMLSのリリースにはMRCONSO.RRFとMRSTY.RRFが必要です。</translation>
    </message>
    <message>
        <source>a cell</source>
        <translation>セル</translation>
    </message>
    <message>
        <source>a cell, whose double quote may not be closed,</source>
        <translation>セル（二重引用符が閉じられていない可能性があります）</translation>
    </message>
    <message>
        <source>a closing bracket</source>
        <translation>閉じ括弧</translation>
    </message>
    <message>
        <source>a comparison, such as &gt;= 18 or from 7 to 10,</source>
        <translation>比較（例：&gt;= 18、from 7 to 10）</translation>
    </message>
    <message>
        <source>a double quote is not closed, or one inside the text is not doubled (&quot;&quot;).</source>
        <translation>二重引用符が閉じられていないか、テキスト内の二重引用符が2つ重ねて（&quot;&quot;）書かれていません。</translation>
    </message>
    <message>
        <source>a double quote is opened and never closed.</source>
        <extracomment>a double quote is opened and never closed. The file may be cut short.</extracomment>
        <translation>二重引用符が開いたまま閉じられていません。</translation>
    </message>
    <message>
        <source>a key needs at least %1 characters.</source>
        <extracomment>{}: a key needs at least {} characters. Name a new file, and one is made.</extracomment>
        <translation>鍵には%1文字以上が必要です。</translation>
    </message>
    <message>
        <source>a language&apos;s words are missing or damaged.</source>
        <extracomment>{}{}{}{}: a language&apos;s words are missing or damaged. Install FedCliMask again.</extracomment>
        <translation>言語の単語データがないか、破損しています。</translation>
    </message>
    <message>
        <source>a line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>a number and a list, such as 2 of (A; B; C),</source>
        <translation>数とリスト（例：2 of (A; B; C)）</translation>
    </message>
    <message>
        <source>a page has more than %1 million pixels, which is the limit.</source>
        <translation>ページの画素数が上限の%1メガピクセルを超えています。</translation>
    </message>
    <message>
        <source>a page of it %1.</source>
        <translation>ページの1つは、%1。</translation>
    </message>
    <message>
        <source>a part of it</source>
        <translation>ファイルの一部</translation>
    </message>
    <message>
        <source>a part of it is missing.</source>
        <extracomment>a part of it is missing. Open it and save it again.</extracomment>
        <translation>ファイルの一部が欠けています。</translation>
    </message>
    <message>
        <source>a part of the Parquet file %1.</source>
        <translation>Parquetファイルの一部は、%1。</translation>
    </message>
    <message>
        <source>a period, such as 6 months,</source>
        <translation>期間（例：6 months）</translation>
    </message>
    <message>
        <source>a record lacks its id or its name.</source>
        <translation>IDまたは名前のないレコードがあります。</translation>
    </message>
    <message>
        <source>a secure sum needs its masks, and nothing else has any</source>
        <translation>マスク値は秘匿集計には必須で、それ以外では使えません</translation>
    </message>
    <message>
        <source>a setting is not as expected: %1</source>
        <translation>設定が想定と異なります：%1</translation>
    </message>
    <message>
        <source>a sheet has more than %1 ranges of merged cells, which is the limit.</source>
        <translation>シートの結合セルの範囲が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>a site describes itself once, and first</source>
        <translation>拠点が自身の情報を伝えるのは、最初の1回だけです</translation>
    </message>
    <message>
        <source>a study file may hold at most 64 KiB and %1 dots.</source>
        <translation>研究ファイルは64 KiBまで、ドットは%1個までです。</translation>
    </message>
    <message>
        <source>a study file must be text, saved as UTF-8.</source>
        <translation>研究ファイルは、UTF-8で保存したテキストである必要があります。</translation>
    </message>
    <message>
        <source>a term is longer than %1 bytes, which is the limit.</source>
        <translation>用語の長さが上限の%1バイトを超えています。</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>a weight is out of range.</source>
        <translation>重みが範囲外です。</translation>
    </message>
    <message>
        <source>a whole number of times</source>
        <translation>回数（整数）</translation>
    </message>
    <message>
        <source>a zip inside an archive is larger than %1 MB, which is the limit.</source>
        <extracomment>a zip inside an archive is larger than {} MB, which is the limit. Unpack it first.</extracomment>
        <translation>アーカイブ内のZipが上限の%1 MBを超えています。</translation>
    </message>
    <message>
        <source>age</source>
        <translation>年齢</translation>
    </message>
    <message>
        <source>always is not allowed with no-privacy: each such run needs its own approval.</source>
        <translation>alwaysはno-privacyと併用できません。そのような実行には毎回承認が必要です。</translation>
    </message>
    <message>
        <source>an HL7 message must start with an MSH segment.</source>
        <translation>HL7メッセージはMSHセグメントで始まる必要があります。</translation>
    </message>
    <message>
        <source>an age in years, months, weeks or days</source>
        <translation>年齢（years、months、weeks、daysのいずれかの単位）</translation>
    </message>
    <message>
        <source>an earlier row has the same note id and line number, but other text.</source>
        <translation>前の行に、記録IDと行番号が同じで本文が異なるものがあります。</translation>
    </message>
    <message>
        <source>and at</source>
        <translation>および</translation>
    </message>
    <message>
        <source>and more</source>
        <translation>ほか</translation>
    </message>
    <message>
        <source>another program is encrypting this workspace.</source>
        <translation>別のプログラムがこのワークスペースを暗号化しています。</translation>
    </message>
    <message>
        <source>another program is using this %1.</source>
        <extracomment>{}: another program is using this {}. Try again when it has finished.</extracomment>
        <translation>別のプログラムがこの%1を使用しています。</translation>
    </message>
    <message>
        <source>archives are nested more than %1 deep, which is the limit.</source>
        <translation>アーカイブの入れ子が上限の%1階層を超えています。</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>以上</translation>
    </message>
    <message>
        <source>at two hospitals.</source>
        <extracomment>at two hospitals. Say which hospital it is for, or add a hospital column.</extracomment>
        <translation>2つの病院で使われています。</translation>
    </message>
    <message>
        <source>attachments are nested more than %1 deep, which is the limit.</source>
        <translation>添付ファイルの入れ子が上限の%1階層を超えています。</translation>
    </message>
    <message>
        <source>audit is for the internal edition: nobody paid for its figures.</source>
        <translation>auditは内部版専用です。その数値には予算が消費されていません。</translation>
    </message>
    <message>
        <source>backbone must be a model&apos;s name or folder.</source>
        <translation>backboneにはモデルの名前またはフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>backbone must be a model&apos;s name, which each site looks up among those that it has downloaded.</source>
        <translation>backboneにはモデルの名前を指定してください。各拠点がダウンロード済みのモデルから探します。</translation>
    </message>
    <message>
        <source>backbone must be a model&apos;s name: a site opens no folder that a study names.</source>
        <translation>backboneにはモデルの名前を指定してください。拠点は、研究が指定したフォルダーを開きません。</translation>
    </message>
    <message>
        <source>baselines are for rehearsals: ε would not cover them in a real run.</source>
        <translation>baselinesはリハーサル専用です。本番実行ではεの対象外になります。</translation>
    </message>
    <message>
        <source>cannot be created: %1.</source>
        <translation>作成できません：%1。</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>読み取れません：%1</translation>
    </message>
    <message>
        <source>cannot be unpacked into %1: %2</source>
        <translation>%1に展開できません：%2</translation>
    </message>
    <message>
        <source>cannot be written, and real runs need it.</source>
        <translation>本番実行に必要ですが、書き込めません。</translation>
    </message>
    <message>
        <source>cannot be written.</source>
        <extracomment>{}{}{}{}: cannot be written. Name a file in a folder that exists.</extracomment>
        <translation>書き込めません。</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません：%1</translation>
    </message>
    <message>
        <source>changing the vocabulary or the tagger</source>
        <translation>用語集またはタガーの変更</translation>
    </message>
    <message>
        <source>characters in a criterion</source>
        <translation>各基準の文字数</translation>
    </message>
    <message>
        <source>characters in its name</source>
        <translation>名前の文字数</translation>
    </message>
    <message>
        <source>characters in its title</source>
        <translation>タイトルの文字数</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; does not hold a date.</source>
        <extracomment>column &quot;{}&quot; does not hold a date. Write it as YYYY-MM-DD, or read no dates. The option for that is --column date=</extracomment>
        <translation>列「%1」の値が日付ではありません。</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; does not hold an age of 0 to 130 years.</source>
        <extracomment>column &quot;{}&quot; does not hold an age of 0 to 130 years. Correct it, or read no ages. The option for that is --column age=</extracomment>
        <translation>列「%1」の値が0〜130歳の年齢ではありません。</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; has no patient id, and a coded fact needs one.</source>
        <translation>列「%1」に患者IDがありません。コード化データには患者IDが必要です。</translation>
    </message>
    <message>
        <source>column &quot;%1&quot; must hold 0 or 1.</source>
        <translation>列「%1」の値は0または1である必要があります。</translation>
    </message>
    <message>
        <source>country must be a name or an ISO code, such as Japan or DE, not &quot;%1&quot;.</source>
        <translation>countryには「%1」ではなく、JapanやDEのような国名またはISOコードを指定してください。</translation>
    </message>
    <message>
        <source>criteria_lists.tsv has no list &quot;%1&quot;.</source>
        <translation>criteria_lists.tsvにリスト「%1」がありません。</translation>
    </message>
    <message>
        <source>cut short</source>
        <translation>途中で切れています</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>破損しています</translation>
    </message>
    <message>
        <source>day</source>
        <translation>日</translation>
    </message>
    <message>
        <source>descriptions and qualities may each take at most %1 bytes.</source>
        <translation>descriptionsとqualitiesは、それぞれ%1バイトまでです。</translation>
    </message>
    <message>
        <source>descriptions holds &quot;%1&quot;, which is not LABEL=WORDS for a label of the study.</source>
        <translation>descriptionsの「%1」は、研究のラベルについてのLABEL=WORDSの形式ではありません。</translation>
    </message>
    <message>
        <source>device %1 is not available.</source>
        <extracomment>device {} is not available. This computer has {}.</extracomment>
        <translation>デバイス%1は使用できません。</translation>
    </message>
    <message>
        <source>device %1 is not available: there is no CUDA GPU here, or this LibTorch was built without CUDA.</source>
        <extracomment>device {} is not available: there is no CUDA GPU here, or this LibTorch was built without CUDA. Use cpu or auto.</extracomment>
        <translation>デバイス%1は使用できません。CUDA GPUがないか、このLibTorchがCUDAなしでビルドされています。</translation>
    </message>
    <message>
        <source>device must be auto, cpu, cuda or cuda:N, not &quot;%1&quot;.</source>
        <translation>deviceには「%1」ではなく、auto、cpu、cuda、cuda:Nのいずれかを指定してください。</translation>
    </message>
    <message>
        <source>drops-after must be a whole number of updates.</source>
        <translation>drops-afterには更新の回数を整数で指定してください。</translation>
    </message>
    <message>
        <source>epsilon %1 is too small for any noise up to %2.</source>
        <translation>epsilon %1は小さすぎて、%2までのどのノイズでも達成できません。</translation>
    </message>
    <message>
        <source>epsilon must be above the %1 that the other releases already spend, not %2.</source>
        <translation>epsilonは%2ではなく、他の送出値がすでに消費する%1より大きくしてください。</translation>
    </message>
    <message>
        <source>expected &quot;tag: value&quot;.</source>
        <translation>「tag: value」の形式である必要があります。</translation>
    </message>
    <message>
        <source>exporting a model that ε does not cover</source>
        <translation>εの対象外のモデルのエクスポート</translation>
    </message>
    <message>
        <source>exporting notes that nobody has approved</source>
        <translation>誰も承認していない記録のエクスポート</translation>
    </message>
    <message>
        <source>female</source>
        <translation>女性</translation>
    </message>
    <message>
        <source>for at least</source>
        <translation>for at least</translation>
    </message>
    <message>
        <source>for two people.</source>
        <extracomment>for two people. Give another of the patient&apos;s ids, or the notes&apos; ids.</extracomment>
        <translation>2人の患者に使われています。</translation>
    </message>
    <message>
        <source>has … for at least 6 months, or had … at least 6 months ago,</source>
        <translation>「has … for at least 6 months」または「had … at least 6 months ago」の形式</translation>
    </message>
    <message>
        <source>has, had, age, is female, is male, died, a lab&apos;s name, mentions, ask or not</source>
        <translation>has、had、age、is female、is male、died、検査名、mentions、ask、notのいずれか</translation>
    </message>
    <message>
        <source>honest-sites applies only with secure-sum.</source>
        <translation>honest-sitesはsecure-sumを使う場合にのみ適用されます。</translation>
    </message>
    <message>
        <source>image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>image-size must be at least %1 for this backbone.</source>
        <translation>このバックボーンでは、image-sizeを%1以上にしてください。</translation>
    </message>
    <message>
        <source>images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>in the RTF&apos;s code page</source>
        <translation>RTFのコードページの文字列</translation>
    </message>
    <message>
        <source>is damaged, or needs more than %1 GB of memory, which is the limit</source>
        <translation>破損しているか、上限の%1 GBを超えるメモリを必要とします</translation>
    </message>
    <message>
        <source>it does not exist there, or access to it is restricted.</source>
        <translation>そこに存在しないか、アクセスが制限されています。</translation>
    </message>
    <message>
        <source>it has %1 cells, but the header names %2.</source>
        <extracomment>it has {} cells, but the header names {}. Text that holds the separator must be in double quotes.</extracomment>
        <translation>セルが%1個ありますが、ヘッダーの列は%2個です。</translation>
    </message>
    <message>
        <source>it has %1 fields, where %2 are needed.</source>
        <translation>フィールドが%1個ありますが、必要なのは%2個です。</translation>
    </message>
    <message>
        <source>it has %1 of the %2 fields of %3.</source>
        <extracomment>it has {} of the {} fields of {}. The file may be cut short, or a part missing.</extracomment>
        <translation>%3の%2個のフィールドのうち、%1個しかありません。</translation>
    </message>
    <message>
        <source>it has a column that says who has opted out, so it is unclear whom to take off the list.</source>
        <extracomment>{}{}{}: it has a column that says who has opted out, so it is unclear whom to take off the list. List only their ids.</extracomment>
        <translation>オプトアウトの有無を示す列があるため、誰をリストから外すのかが不明です。</translation>
    </message>
    <message>
        <source>it has a password.</source>
        <extracomment>it has a password. Save it without one.</extracomment>
        <translation>パスワードが設定されています。</translation>
    </message>
    <message>
        <source>it has hardly any text, and more than %1 pictures, which is the limit.</source>
        <translation>テキストがほとんどなく、画像が上限の%1枚を超えています。</translation>
    </message>
    <message>
        <source>it has labels, but column &quot;%1&quot; is empty.</source>
        <translation>ラベルがありますが、列「%1」が空です。</translation>
    </message>
    <message>
        <source>it has more than %1 blocks, which is the limit.</source>
        <translation>ブロックが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>it has more than %1 cells, which is the limit.</source>
        <translation>セルが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>it has more than %1 columns, which is the limit.</source>
        <translation>列が上限の%1列を超えています。</translation>
    </message>
    <message>
        <source>it has more than %1 pages, which is the limit.</source>
        <translation>ページが上限の%1ページを超えています。</translation>
    </message>
    <message>
        <source>it has more than %1 parts, which is the limit.</source>
        <translation>パートが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>it has more than %1 sheets, which is the limit.</source>
        <translation>シートが上限の%1枚を超えています。</translation>
    </message>
    <message>
        <source>it has more than the %1 fields of %2.</source>
        <translation>フィールドが、%2の%1個より多くあります。</translation>
    </message>
    <message>
        <source>it has neither vocab.txt nor tokenizer.json.</source>
        <translation>vocab.txtもtokenizer.jsonもありません。</translation>
    </message>
    <message>
        <source>it has no model.safetensors, and other formats are not read.</source>
        <translation>model.safetensorsがありません。他の形式は読み込みません。</translation>
    </message>
    <message>
        <source>it has no weights.</source>
        <translation>重みがありません。</translation>
    </message>
    <message>
        <source>it has only %1 of the header&apos;s %2 cells.</source>
        <extracomment>it has only {} of the header&apos;s {} cells. The file may be cut short, or text with a line break may lack its double quotes.</extracomment>
        <translation>ヘッダーの%2個のセルに対して、%1個しかありません。</translation>
    </message>
    <message>
        <source>it holds more than %1 files, which is the limit.</source>
        <translation>含まれるファイルが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>it holds more than an id.</source>
        <extracomment>{}, row {}: it holds more than an id. Put names in a column of their own, under a header with patient_id. Nothing was changed.</extracomment>
        <translation>ID以外のものも含まれています。</translation>
    </message>
    <message>
        <source>it is OpenDocument, but not a text document.</source>
        <translation>OpenDocumentですが、テキスト文書ではありません。</translation>
    </message>
    <message>
        <source>it is damaged or cut short, or has a password.</source>
        <translation>破損しているか、途中で切れているか、パスワードが設定されています。</translation>
    </message>
    <message>
        <source>it is damaged: its XML is not valid.</source>
        <translation>破損しています。XMLが正しくありません。</translation>
    </message>
    <message>
        <source>it is for another study</source>
        <translation>別の研究のものです</translation>
    </message>
    <message>
        <source>it is neither a Word document nor OpenDocument text.</source>
        <translation>Word文書でもOpenDocumentテキストでもありません。</translation>
    </message>
    <message>
        <source>it is neither an image nor a list of them.</source>
        <extracomment>{}{}{}{}: it is neither an image nor a list of them. Import notes and images separately.</extracomment>
        <translation>画像でも画像のリストでもありません。</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep, which is the limit.</source>
        <translation>入れ子が上限の%1階層を超えています。</translation>
    </message>
    <message>
        <source>it is not a JSON object.</source>
        <extracomment>{}{}{}{}: it is not a JSON object. The file may be cut short.</extracomment>
        <translation>JSONオブジェクトではありません。</translation>
    </message>
    <message>
        <source>it is not a table.</source>
        <extracomment>it is not a table. Use CSV, JSON Lines, Parquet or a workbook.</extracomment>
        <translation>表ではありません。</translation>
    </message>
    <message>
        <source>it is not a workbook of Excel 97 or later.</source>
        <extracomment>it is not a workbook of Excel 97 or later. Open it and save it as .xlsx.</extracomment>
        <translation>Excel 97以降のブックではありません。</translation>
    </message>
    <message>
        <source>it is not an Excel workbook, or a part of it is missing.</source>
        <extracomment>it is not an Excel workbook, or a part of it is missing. Save it again as .xlsx.</extracomment>
        <translation>Excelブックではないか、一部が欠けています。</translation>
    </message>
    <message>
        <source>it lists more concepts than it has columns.</source>
        <translation>列の数より多くの概念が記載されています。</translation>
    </message>
    <message>
        <source>it lists more than %1 images, which is the limit.</source>
        <translation>記載された画像が上限の%1枚を超えています。</translation>
    </message>
    <message>
        <source>it must hold exactly one file.</source>
        <translation>含まれるファイルはちょうど1つである必要があります。</translation>
    </message>
    <message>
        <source>it unpacks to more than %1 times its size, which is the limit.</source>
        <extracomment>it unpacks to more than {} times its size, which is the limit. If you trust it, unpack it first.</extracomment>
        <translation>展開後のサイズが、上限である元の%1倍を超えます。</translation>
    </message>
    <message>
        <source>its %1 are damaged.</source>
        <translation>%1が破損しています。</translation>
    </message>
    <message>
        <source>its %1 is larger than %2 MiB.</source>
        <translation>%1が%2 MiBを超えています。</translation>
    </message>
    <message>
        <source>its %1 is missing, or was changed after it was shared.</source>
        <translation>%1がないか、共有後に変更されています。</translation>
    </message>
    <message>
        <source>its MIME attachment has more than %1 parts, which is the limit.</source>
        <translation>MIME添付ファイルのパートが上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>its MIME attachment is cut short.</source>
        <translation>MIME添付ファイルが途中で切れています。</translation>
    </message>
    <message>
        <source>its classifier does not fit its labels.</source>
        <translation>分類器がラベルと合いません。</translation>
    </message>
    <message>
        <source>its embeddings are not those of DINOv2 without registers.</source>
        <translation>埋め込みが、レジスターなしのDINOv2のものではありません。</translation>
    </message>
    <message>
        <source>its folder does not exist, or cannot be written in.</source>
        <translation>フォルダーが存在しないか、書き込めません。</translation>
    </message>
    <message>
        <source>its id is in use %1</source>
        <translation>そのIDは%1</translation>
    </message>
    <message>
        <source>its kind and its features disagree.</source>
        <translation>種類と特徴量が一致しません。</translation>
    </message>
    <message>
        <source>its patients were not clipped enough</source>
        <translation>患者ごとのクリップが不十分です</translation>
    </message>
    <message>
        <source>its patients were not sampled</source>
        <translation>患者の抽出が行われていません</translation>
    </message>
    <message>
        <source>its record has more than %1 names, ids and addresses, which is the limit.</source>
        <translation>レコード内の氏名、ID、住所が上限の%1件を超えています。</translation>
    </message>
    <message>
        <source>its record refers to more than %1 people and encounters, which is the limit.</source>
        <translation>レコードが参照する人物と受診が上限の%1件を超えています。</translation>
    </message>
    <message>
        <source>its round is over</source>
        <translation>そのラウンドは終了しています</translation>
    </message>
    <message>
        <source>its sizes do not fit together.</source>
        <translation>各サイズが互いに合いません。</translation>
    </message>
    <message>
        <source>its tensor %1 is missing, misshapen or not float32.</source>
        <translation>テンソル%1がないか、形状が正しくないか、float32ではありません。</translation>
    </message>
    <message>
        <source>its vocabulary, %1, is missing.</source>
        <extracomment>{}: its vocabulary, {}, is missing. Put it back. Or run `fedclimask vocabulary use`.</extracomment>
        <translation>用語集（%1）が見つかりません。</translation>
    </message>
    <message>
        <source>jitter cannot be more than latency.</source>
        <translation>jitterをlatencyより大きくすることはできません。</translation>
    </message>
    <message>
        <source>labels holds &quot;%1&quot;: a label is not empty, and has no &quot;|&quot; or outer space.</source>
        <translation>labelsに「%1」があります。ラベルは空にできず、「|」や前後の空白も含められません。</translation>
    </message>
    <message>
        <source>labels may name at most %1, not %2.</source>
        <translation>labelsに指定できるのは%1個までですが、%2個あります。</translation>
    </message>
    <message>
        <source>labels must be named: sites cannot tell one another which labels they have.</source>
        <translation>labelsの指定が必要です。拠点は、どのラベルを持つかを互いに伝えられません。</translation>
    </message>
    <message>
        <source>labels names &quot;%1&quot; twice.</source>
        <translation>labelsに「%1」が2回指定されています。</translation>
    </message>
    <message>
        <source>labels need a patient_id or note_id, but %1</source>
        <translation>ラベルにはpatient_idまたはnote_idが必要ですが、%1</translation>
    </message>
    <message>
        <source>labels, level, features and the settings of images must be those for which the cohort was built.</source>
        <translation>labels、level、features、および画像の設定は、コホートの作成時と同じである必要があります。</translation>
    </message>
    <message>
        <source>level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>libsodium cannot start.</source>
        <translation>libsodiumを起動できません。</translation>
    </message>
    <message>
        <source>links are simulated, and so for runs on one computer.</source>
        <translation>linksは模擬回線のため、1台のコンピューターでの実行専用です。</translation>
    </message>
    <message>
        <source>links has a site drop out for good, so secure-sum needs honest-sites to be fewer than all.</source>
        <translation>linksで離脱したまま戻らない拠点があるため、secure-sumではhonest-sitesを全拠点数より少なくする必要があります。</translation>
    </message>
    <message>
        <source>links has every site drop out for good, so the run could not finish.</source>
        <translation>linksですべての拠点が離脱したまま戻らないため、実行を完了できません。</translation>
    </message>
    <message>
        <source>links may hold at most %1 links.</source>
        <translation>linksに指定できる回線は%1本までです。</translation>
    </message>
    <message>
        <source>links, number %1: %2</source>
        <translation>linksの%1番目：%2</translation>
    </message>
    <message>
        <source>local-steps must divide steps, and %1 does not divide %2.</source>
        <translation>local-stepsはstepsの約数である必要がありますが、%1は%2の約数ではありません。</translation>
    </message>
    <message>
        <source>loosening the masking policy</source>
        <translation>マスキング方針の緩和</translation>
    </message>
    <message>
        <source>male</source>
        <translation>男性</translation>
    </message>
    <message>
        <source>month</source>
        <translation>月</translation>
    </message>
    <message>
        <source>more than one column is called &quot;%1&quot;.</source>
        <extracomment>{}: more than one column is called &quot;{}&quot;. Rename the others.</extracomment>
        <translation>「%1」という名前の列が複数あります。</translation>
    </message>
    <message>
        <source>no %1 column was recognised.</source>
        <translation>%1の列を認識できませんでした。</translation>
    </message>
    <message>
        <source>no [Term] with an id and a name.</source>
        <extracomment>{}: no [Term] with an id and a name. Is it an OBO file?</extracomment>
        <translation>idとnameを持つ[Term]がありません。</translation>
    </message>
    <message>
        <source>no column holds only 0 and 1, and %1</source>
        <translation>0と1だけの列がなく、また、%1</translation>
    </message>
    <message>
        <source>no column holds the paths of images.</source>
        <extracomment>{}{}{}{}: no column holds the paths of images. Choose one with --column path=NAME.</extracomment>
        <translation>画像のパスが入った列がありません。</translation>
    </message>
    <message>
        <source>no column is called &quot;%1&quot;.</source>
        <translation>「%1」という名前の列がありません。</translation>
    </message>
    <message>
        <source>no column is called &quot;term&quot;.</source>
        <extracomment>{}{}{}{}{}: no column is called &quot;term&quot;. A table of terms starts with a row of column names, such as: term, parent, synonyms, id.</extracomment>
        <translation>「term」という名前の列がありません。</translation>
    </message>
    <message>
        <source>no count and no time since before &quot;after&quot;,</source>
        <translation>「after」の前に回数も経過期間も付けない形式</translation>
    </message>
    <message>
        <source>no images were found.</source>
        <translation>画像が見つかりませんでした。</translation>
    </message>
    <message>
        <source>no notes were found.</source>
        <translation>記録が見つかりませんでした。</translation>
    </message>
    <message>
        <source>no vocabulary was found in it.</source>
        <extracomment>{}: no vocabulary was found in it. Give {}.</extracomment>
        <translation>用語集が見つかりませんでした。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>none of its ids is that of a note or a patient here.</source>
        <translation>どのIDも、ここにある記録や患者のものではありません。</translation>
    </message>
    <message>
        <source>none of its labels (%1) stands for an identifier or a clinical term.</source>
        <translation>どのラベル（%1）も、識別子や臨床用語を表していません。</translation>
    </message>
    <message>
        <source>not a FedCliMask %1, or one that is damaged.</source>
        <translation>FedCliMaskの%1ではないか、破損しています。</translation>
    </message>
    <message>
        <source>not a FedCliMask workspace, or one that is damaged.</source>
        <translation>FedCliMaskのワークスペースではないか、破損しています。</translation>
    </message>
    <message>
        <source>not a compiled vocabulary.</source>
        <extracomment>{}{}{}{}: not a compiled vocabulary. Make one with `fedclimask vocabulary import`.</extracomment>
        <translation>コンパイル済みの用語集ではありません。</translation>
    </message>
    <message>
        <source>not an invitation.</source>
        <extracomment>{}: not an invitation. Ask the hub&apos;s administrator for the file again.</extracomment>
        <translation>招待状ではありません。</translation>
    </message>
    <message>
        <source>note</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>nothing says what kind of fact this is.</source>
        <extracomment>nothing says what kind of fact this is. Add a column &quot;kind&quot; with condition, observation, medication, procedure, allergy, encounter or death, or put that word in the file&apos;s name.</extracomment>
        <translation>データの種類を示すものがありません。</translation>
    </message>
    <message>
        <source>numbered rows need a note id, but %1</source>
        <translation>行番号付きの行には記録IDが必要ですが、%1</translation>
    </message>
    <message>
        <source>officer</source>
        <translation>責任者</translation>
    </message>
    <message>
        <source>one earlier event, such as after &quot;stroke&quot;,</source>
        <translation>先行するイベント1つ（例：after &quot;stroke&quot;）</translation>
    </message>
    <message>
        <source>one import can have at most %1 coded facts, of %2 different codes.</source>
        <extracomment>one import can have at most {} coded facts, of {} different codes. Import the files in parts.</extracomment>
        <translation>1回にインポートできるコード化データは%1件まで、コードは%2種類までです。</translation>
    </message>
    <message>
        <source>other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>proxy must be an HTTP proxy with its port, such as http://proxy.example.org:3128.</source>
        <translation>proxyには、http://proxy.example.org:3128 のようにポート付きのHTTPプロキシを指定してください。</translation>
    </message>
    <message>
        <source>qualities holds &quot;%1&quot;, which is not SITE=NUMBER, from 0 to 1.</source>
        <translation>qualitiesの「%1」は、SITE=NUMBER（0〜1）の形式ではありません。</translation>
    </message>
    <message>
        <source>releases may hold at most %1 sampled kinds (pairs of noise and rate), not %2.</source>
        <translation>releasesに含められる抽出ありの種類（ノイズと抽出率の組）は%1個までですが、%2個あります。</translation>
    </message>
    <message>
        <source>researcher</source>
        <translation>研究者</translation>
    </message>
    <message>
        <source>returns-in needs drops-after.</source>
        <translation>returns-inにはdrops-afterが必要です。</translation>
    </message>
    <message>
        <source>reviewer</source>
        <translation>確認担当者</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>run %1 is a rehearsal, whose figures nobody paid for.</source>
        <extracomment>run {} is a rehearsal, whose figures nobody paid for. The shareable edition needs a real run.</extracomment>
        <translation>実行%1はリハーサルで、その数値には予算が消費されていません。</translation>
    </message>
    <message>
        <source>secure-sum</source>
        <translation>secure-sum</translation>
    </message>
    <message>
        <source>secure-sum needs local-steps 1, since the sites share each step&apos;s noise.</source>
        <translation>各ステップのノイズを拠点で分担するため、secure-sumではlocal-stepsを1にする必要があります。</translation>
    </message>
    <message>
        <source>secure-sum needs privacy patient.</source>
        <translation>secure-sumではprivacyをpatientにする必要があります。</translation>
    </message>
    <message>
        <source>secure-sum needs strategy fedavg: shared noise protects only an unweighted sum of all the sites.</source>
        <translation>secure-sumではstrategyをfedavgにする必要があります。分担したノイズが保護するのは、全拠点の重みなしの合計だけです。</translation>
    </message>
    <message>
        <source>secure-sum needs two sites or more.</source>
        <extracomment>secure-sum needs two sites or more. With one hospital, set sites to simulate them.</extracomment>
        <translation>secure-sumには2つ以上の拠点が必要です。</translation>
    </message>
    <message>
        <source>seed is for rehearsals: a real count draws secret noise.</source>
        <translation>seedはリハーサル専用です。本番の集計では秘密のノイズを生成します。</translation>
    </message>
    <message>
        <source>seed is for rehearsals: a real run draws secret noise.</source>
        <translation>seedはリハーサル専用です。本番実行では秘密のノイズを生成します。</translation>
    </message>
    <message>
        <source>seed is for rehearsals: an exact table has no noise, and a real one draws secret noise.</source>
        <translation>seedはリハーサル専用です。正確な表にはノイズがなく、本番の表では秘密のノイズを生成します。</translation>
    </message>
    <message>
        <source>sites and skew are for runs on one computer: here each hospital is a site.</source>
        <translation>sitesとskewは1台のコンピューターでの実行専用です。ここでは各病院が1つの拠点になります。</translation>
    </message>
    <message>
        <source>skew needs simulated sites: set sites to 2 or more.</source>
        <translation>skewには模擬拠点が必要です。sitesを2以上にしてください。</translation>
    </message>
    <message>
        <source>stating that a shared id is of other people</source>
        <translation>共通のIDが別人のものであるという申告</translation>
    </message>
    <message>
        <source>stating that each record is of another patient</source>
        <translation>各記録がそれぞれ別の患者のものであるという申告</translation>
    </message>
    <message>
        <source>stating that the hospitals&apos; names may be shared</source>
        <translation>病院名を共有してよいという申告</translation>
    </message>
    <message>
        <source>std must be above 0.</source>
        <translation>stdは0より大きくしてください。</translation>
    </message>
    <message>
        <source>strategy async</source>
        <translation>strategy async</translation>
    </message>
    <message>
        <source>takes more than %1 seconds, which is the limit</source>
        <translation>処理にかかる時間が上限の%1秒を超えます</translation>
    </message>
    <message>
        <source>taking patients off the list of opt-outs</source>
        <translation>オプトアウトのリストからの患者の除外</translation>
    </message>
    <message>
        <source>tests in its rules</source>
        <translation>ルール内の条件の数</translation>
    </message>
    <message>
        <source>text, since every second one is zero</source>
        <translation>テキスト（1バイトおきにゼロがあります）</translation>
    </message>
    <message>
        <source>that evaluation is not on the schedule</source>
        <translation>その評価は予定にありません</translation>
    </message>
    <message>
        <source>that is neither the passphrase of one of its people, nor its recovery code.</source>
        <translation>利用者のパスフレーズでも、復旧コードでもありません。</translation>
    </message>
    <message>
        <source>the %1 cannot be read or changed: %2.</source>
        <translation>%1の読み取りまたは変更ができません：%2。</translation>
    </message>
    <message>
        <source>the %1 has been moved, replaced or encrypted meanwhile.</source>
        <extracomment>{}: the {} has been moved, replaced or encrypted meanwhile. Open it again.</extracomment>
        <translation>この間に%1が移動、置換、または暗号化されました。</translation>
    </message>
    <message>
        <source>the %1 is damaged or cut short.</source>
        <translation>%1が破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>the %1 is damaged.</source>
        <extracomment>{}: the {} is damaged. Restore a backup of it.</extracomment>
        <translation>%1が破損しています。</translation>
    </message>
    <message>
        <source>the HTML cannot be read to its end.</source>
        <translation>HTMLを最後まで読み取れません。</translation>
    </message>
    <message>
        <source>the JSON array is never closed.</source>
        <extracomment>the JSON array is never closed. The file may be cut short.</extracomment>
        <translation>JSON配列が閉じられていません。</translation>
    </message>
    <message>
        <source>the JSON is not valid at byte %1 of the object.</source>
        <translation>オブジェクトの%1バイト目でJSONが正しくありません。</translation>
    </message>
    <message>
        <source>the JSON is not valid at line %1 of the object.</source>
        <translation>オブジェクトの%1行目でJSONが正しくありません。</translation>
    </message>
    <message>
        <source>the JSON object</source>
        <translation>JSONオブジェクト</translation>
    </message>
    <message>
        <source>the JSON object is never closed.</source>
        <extracomment>the JSON object is never closed. The file may be cut short.</extracomment>
        <translation>JSONオブジェクトが閉じられていません。</translation>
    </message>
    <message>
        <source>the JSON object is not closed before the next one starts.</source>
        <translation>JSONオブジェクトが閉じられる前に、次のオブジェクトが始まっています。</translation>
    </message>
    <message>
        <source>the PDF has a password.</source>
        <extracomment>the PDF has a password. Save it without one.</extracomment>
        <translation>PDFにパスワードが設定されています。</translation>
    </message>
    <message>
        <source>the PDF is damaged or cut short.</source>
        <translation>PDFが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>the Parquet file is damaged, cut short or encrypted.</source>
        <translation>Parquetファイルが破損しているか、途中で切れているか、暗号化されています。</translation>
    </message>
    <message>
        <source>the RTF text has the unknown code page %1.</source>
        <translation>RTFテキストのコードページ%1は不明です。</translation>
    </message>
    <message>
        <source>the RTF text is cut short: a brace is never closed.</source>
        <translation>RTFテキストが途中で切れています。波括弧が閉じられていません。</translation>
    </message>
    <message>
        <source>the XML has more than %1 million tags and attributes, which is the limit.</source>
        <translation>XMLのタグと属性が上限（%1×100万個）を超えています。</translation>
    </message>
    <message>
        <source>the XML is cut short.</source>
        <translation>XMLが途中で切れています。</translation>
    </message>
    <message>
        <source>the XML is malformed: %1</source>
        <translation>XMLの形式が正しくありません：%1</translation>
    </message>
    <message>
        <source>the XML is not valid at line %1: %2.</source>
        <translation>XMLの%1行目が正しくありません：%2。</translation>
    </message>
    <message>
        <source>the activation %1 is not supported.</source>
        <translation>活性化関数%1には対応していません。</translation>
    </message>
    <message>
        <source>the address must start with https://.</source>
        <translation>アドレスは https:// で始まる必要があります。</translation>
    </message>
    <message>
        <source>the backbone must be a model&apos;s folder, or a name such as %1.</source>
        <translation>バックボーンには、モデルのフォルダーか、%1のような名前を指定してください。</translation>
    </message>
    <message>
        <source>the bytes are not valid %1, which is declared for them.</source>
        <translation>バイト列が、宣言されている%1として正しくありません。</translation>
    </message>
    <message>
        <source>the bytes are not valid %1.</source>
        <translation>バイト列が有効な%1ではありません。</translation>
    </message>
    <message>
        <source>the bytes are not valid UTF-8, which OBO requires.</source>
        <translation>バイト列が、OBOで必須のUTF-8として正しくありません。</translation>
    </message>
    <message>
        <source>the bytes are not valid UTF-8.</source>
        <translation>バイト列が有効なUTF-8ではありません。</translation>
    </message>
    <message>
        <source>the comma in a result may mark thousands or decimals.</source>
        <extracomment>the comma in a result may mark thousands or decimals. Write the number without it, or with a point.</extracomment>
        <translation>結果の値のカンマが、桁区切りか小数点か判別できません。</translation>
    </message>
    <message>
        <source>the concept id is missing.</source>
        <translation>概念IDがありません。</translation>
    </message>
    <message>
        <source>the dates in column &quot;%1&quot; could have the day or the month first.</source>
        <extracomment>the dates in column &quot;{}&quot; could have the day or the month first. Say which. Choose with --date-order dmy or --date-order mdy.</extracomment>
        <translation>列「%1」の日付は、日と月のどちらが先か判別できません。</translation>
    </message>
    <message>
        <source>the disk is full, so the %1 cannot be changed.</source>
        <translation>ディスクがいっぱいのため、%1を変更できません。</translation>
    </message>
    <message>
        <source>the document</source>
        <translation>文書</translation>
    </message>
    <message>
        <source>the file</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>the file is damaged.</source>
        <translation>ファイルが破損しています。</translation>
    </message>
    <message>
        <source>the files have different patients under the id that this record refers to.</source>
        <extracomment>the files have different patients under the id that this record refers to. Import each server&apos;s files by themselves.</extracomment>
        <translation>このレコードが参照するIDが、ファイルによって別の患者を指しています。</translation>
    </message>
    <message>
        <source>the gzip data is %1.</source>
        <translation>gzipデータが%1。</translation>
    </message>
    <message>
        <source>the id in column &quot;%1&quot; is in exponent notation, so digits may be lost.</source>
        <extracomment>the id in column &quot;{}&quot; is in exponent notation, so digits may be lost. Export that column as text.</extracomment>
        <translation>列「%1」のIDが指数表記のため、桁が失われている可能性があります。</translation>
    </message>
    <message>
        <source>the learning rate is out of range</source>
        <translation>学習率が範囲外です</translation>
    </message>
    <message>
        <source>the line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>the line number is not a whole number.</source>
        <extracomment>the line number is not a whole number. If rows are whole notes, add --column line_number=</extracomment>
        <translation>行番号が整数ではありません。</translation>
    </message>
    <message>
        <source>the message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>the model changed meanwhile.</source>
        <extracomment>the model changed meanwhile. Try again.</extracomment>
        <translation>この間にモデルが変更されました。</translation>
    </message>
    <message>
        <source>the model has no labels.</source>
        <extracomment>the model has no labels. Choose one for token classification (NER).</extracomment>
        <translation>モデルにラベルがありません。</translation>
    </message>
    <message>
        <source>the model is a %1, and a backbone is dinov2 or one of timm&apos;s %2.</source>
        <translation>このモデルは%1ですが、バックボーンに使えるのはdinov2か、timmの%2のいずれかです。</translation>
    </message>
    <message>
        <source>the model is a %1, and the tagger runs BERT and DistilBERT.</source>
        <translation>このモデルは%1ですが、タガーが実行できるのはBERTとDistilBERTです。</translation>
    </message>
    <message>
        <source>the model is misshapen or out of range</source>
        <translation>モデルの形状が正しくないか、値が範囲外です</translation>
    </message>
    <message>
        <source>the note</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>the output would replace one of the inputs.</source>
        <translation>出力が入力の1つを上書きしてしまいます。</translation>
    </message>
    <message>
        <source>the part before it, %1.%2, is missing.</source>
        <translation>直前のパート（%1.%2）がありません。</translation>
    </message>
    <message>
        <source>the picture is damaged or cut short.</source>
        <translation>画像が破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>the release has no English name that is not suppressed.</source>
        <translation>このリリースには、抑制されていない英語の名称がありません。</translation>
    </message>
    <message>
        <source>the roster is not valid</source>
        <translation>参加者名簿が正しくありません</translation>
    </message>
    <message>
        <source>the roster is too small for the shared noise</source>
        <translation>参加者名簿の拠点数が、ノイズの分担には足りません</translation>
    </message>
    <message>
        <source>the row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>the rows of one note id belong to different patients.</source>
        <translation>同じ記録IDの行が、別々の患者のものになっています。</translation>
    </message>
    <message>
        <source>the server answered with status %1.</source>
        <translation>サーバーがステータス%1を返しました。</translation>
    </message>
    <message>
        <source>the server is no model hub, as it names no revision.</source>
        <translation>サーバーがリビジョンを示さないため、モデルハブではありません。</translation>
    </message>
    <message>
        <source>the server redirects to an insecure address.</source>
        <translation>サーバーが安全でないアドレスにリダイレクトしています。</translation>
    </message>
    <message>
        <source>the server redirects without end.</source>
        <translation>サーバーがリダイレクトを際限なく繰り返しています。</translation>
    </message>
    <message>
        <source>the sheet is hidden.</source>
        <extracomment>the sheet is hidden. Unhide it to have it read.</extracomment>
        <translation>シートが非表示になっています。</translation>
    </message>
    <message>
        <source>the strategy is async</source>
        <translation>集約方式がasyncである</translation>
    </message>
    <message>
        <source>the strategy is ca-fedavg</source>
        <translation>集約方式がca-fedavgである</translation>
    </message>
    <message>
        <source>the study allows no more of this</source>
        <translation>この研究では、これ以上は許可されていません</translation>
    </message>
    <message>
        <source>the study had other releases when it began</source>
        <translation>研究の開始時とは送出値が異なります</translation>
    </message>
    <message>
        <source>the study has no such release</source>
        <translation>この研究にそのような送出値はありません</translation>
    </message>
    <message>
        <source>the study is of images</source>
        <translation>研究の対象が画像である</translation>
    </message>
    <message>
        <source>the study is of notes</source>
        <translation>研究の対象が記録である</translation>
    </message>
    <message>
        <source>the study&apos;s steps are used up</source>
        <translation>研究のステップを使い切っています</translation>
    </message>
    <message>
        <source>the table has no rows below its column names.</source>
        <translation>表の列名の下に行がありません。</translation>
    </message>
    <message>
        <source>the tagger must be a model&apos;s folder, or a name such as dslim/bert-base-NER.</source>
        <translation>タガーには、モデルのフォルダーか、dslim/bert-base-NERのような名前を指定してください。</translation>
    </message>
    <message>
        <source>the tagger runs only encoders with absolute positions.</source>
        <translation>タガーが実行できるのは、絶対位置を使うエンコーダーだけです。</translation>
    </message>
    <message>
        <source>the term is missing.</source>
        <translation>用語がありません。</translation>
    </message>
    <message>
        <source>the tokenizer has %1 pieces, but the model only %2.</source>
        <translation>トークナイザーのピースは%1個ですが、モデルには%2個しかありません。</translation>
    </message>
    <message>
        <source>the tokenizer is not WordPiece, which BERT uses.</source>
        <translation>トークナイザーが、BERTの使うWordPieceではありません。</translation>
    </message>
    <message>
        <source>the tokenizer&apos;s files are not as expected: %1</source>
        <translation>トークナイザーのファイルが想定と異なります：%1</translation>
    </message>
    <message>
        <source>the tokenizer&apos;s vocabulary lacks %1.</source>
        <translation>トークナイザーの語彙に%1がありません。</translation>
    </message>
    <message>
        <source>the vocabulary cannot be opened: %1</source>
        <translation>用語集を開けません：%1</translation>
    </message>
    <message>
        <source>the vocabulary is damaged.</source>
        <extracomment>{}{}{}{}{}{}{}{}: the vocabulary is damaged. Import it again.</extracomment>
        <translation>用語集が破損しています。</translation>
    </message>
    <message>
        <source>the weights are damaged or cut short, or only a Git LFS pointer to them.</source>
        <translation>重みが破損しているか、途中で切れているか、Git LFSのポインターしかありません。</translation>
    </message>
    <message>
        <source>the weights lack %1.</source>
        <extracomment>the weights lack {}. Is it DINOv2, or a DenseNet, ResNet-18 or ResNet-34 from timm?</extracomment>
        <translation>重みに%1がありません。</translation>
    </message>
    <message>
        <source>the workbook</source>
        <translation>ブック</translation>
    </message>
    <message>
        <source>the workbook has a password.</source>
        <extracomment>the workbook has a password. Save it without one.</extracomment>
        <translation>ブックにパスワードが設定されています。</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short.</source>
        <translation>ブックが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>the workbook is damaged: a cell&apos;s text is missing.</source>
        <translation>ブックが破損しています。セルのテキストがありません。</translation>
    </message>
    <message>
        <source>the workbook is damaged: its XML is not valid.</source>
        <translation>ブックが破損しています。XMLが正しくありません。</translation>
    </message>
    <message>
        <source>the workbook&apos;s text</source>
        <translation>ブックのテキスト</translation>
    </message>
    <message>
        <source>the zip archive has a password.</source>
        <extracomment>{}{}{}{}: the zip archive has a password. Unpack it first.</extracomment>
        <translation>Zipアーカイブにパスワードが設定されています。</translation>
    </message>
    <message>
        <source>the zip archive is compressed by a method other than Deflate.</source>
        <extracomment>{}{}{}{}: the zip archive is compressed by a method other than Deflate. Unpack it first.</extracomment>
        <translation>ZipアーカイブがDeflate以外の方式で圧縮されています。</translation>
    </message>
    <message>
        <source>the zip archive is damaged or cut short.</source>
        <translation>Zipアーカイブが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>there are more than %1 different keys, which is the limit.</source>
        <translation>キーが上限の%1種類を超えています。</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>記録がありません</translation>
    </message>
    <message>
        <source>there is no class %1.</source>
        <translation>クラス%1はありません。</translation>
    </message>
    <message>
        <source>there is no federation in this folder.</source>
        <extracomment>{}{}{}{}: there is no federation in this folder. `hub create` makes one.</extracomment>
        <translation>このフォルダーに連合はありません。</translation>
    </message>
    <message>
        <source>there is no model.safetensors.</source>
        <extracomment>{}{}{}{}: there is no model.safetensors. Other formats can run code, and are not read: save the model again with transformers.</extracomment>
        <translation>model.safetensorsがありません。</translation>
    </message>
    <message>
        <source>there is no room to keep the result, or the folder cannot be written.</source>
        <extracomment>{}: there is no room to keep the result, or the folder cannot be written. Nothing was spent.</extracomment>
        <translation>結果を保存する空きがないか、フォルダーに書き込めません。</translation>
    </message>
    <message>
        <source>there is no such file or folder.</source>
        <translation>そのようなファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>there is no such file.</source>
        <translation>そのようなファイルはありません。</translation>
    </message>
    <message>
        <source>there is no such model.</source>
        <translation>そのようなモデルはありません。</translation>
    </message>
    <message>
        <source>there is no such workspace.</source>
        <extracomment>{}{}{}{}: there is no such workspace. `import` or `demo` creates one.</extracomment>
        <translation>そのようなワークスペースはありません。</translation>
    </message>
    <message>
        <source>there is privacy</source>
        <translation>プライバシー保護がある</translation>
    </message>
    <message>
        <source>this federation is unfinished, or from a later version of FedCliMask.</source>
        <translation>この連合は作成が完了していないか、より新しいバージョンのFedCliMaskのものです。</translation>
    </message>
    <message>
        <source>this folder holds a federation already.</source>
        <translation>このフォルダーにはすでに連合があります。</translation>
    </message>
    <message>
        <source>this hub is running already.</source>
        <translation>このハブはすでに稼働しています。</translation>
    </message>
    <message>
        <source>this input has to be read twice.</source>
        <extracomment>{}{}{}{}{}{}: this input has to be read twice. Save it to a file first.</extracomment>
        <translation>この入力は2回読み取る必要があります。</translation>
    </message>
    <message>
        <source>this invitation is from a later version of FedCliMask.</source>
        <translation>この招待状は、より新しいバージョンのFedCliMaskのものです。</translation>
    </message>
    <message>
        <source>this is not a model that FedCliMask exported, or it is from a later version.</source>
        <translation>FedCliMaskがエクスポートしたモデルではないか、より新しいバージョンのものです。</translation>
    </message>
    <message>
        <source>this is not the sentence encoder that FedCliMask was installed with.</source>
        <translation>FedCliMaskとともにインストールされた文エンコーダーではありません。</translation>
    </message>
    <message>
        <source>this study was shared by a later version of FedCliMask.</source>
        <translation>この研究は、より新しいバージョンのFedCliMaskで共有されたものです。</translation>
    </message>
    <message>
        <source>this vocabulary was compiled by another version of FedCliMask.</source>
        <extracomment>{}{}{}{}: this vocabulary was compiled by another version of FedCliMask. Import it again.</extracomment>
        <translation>この用語集は、別のバージョンのFedCliMaskでコンパイルされたものです。</translation>
    </message>
    <message>
        <source>this workspace holds real notes or images.</source>
        <extracomment>{}{}{}{}{}{}{}: this workspace holds real notes or images. Give the demo one of its own.</extracomment>
        <translation>このワークスペースには実際の記録または画像があります。</translation>
    </message>
    <message>
        <source>this workspace is encrypted already.</source>
        <translation>このワークスペースはすでに暗号化されています。</translation>
    </message>
    <message>
        <source>this workspace is encrypted, and needs a passphrase.</source>
        <extracomment>{}{}{}{}: this workspace is encrypted, and needs a passphrase. Set FEDCLIMASK_WORKSPACE_PASSPHRASE, or give --workspace-passphrase-file.</extracomment>
        <translation>このワークスペースは暗号化されており、パスフレーズが必要です。</translation>
    </message>
    <message>
        <source>this workspace is not encrypted, so it has no people and no passphrases.</source>
        <extracomment>{}{}{}{}: this workspace is not encrypted, so it has no people and no passphrases. `encrypt` changes that.</extracomment>
        <translation>このワークスペースは暗号化されていないため、利用者もパスフレーズもありません。</translation>
    </message>
    <message>
        <source>this workspace uses another vocabulary or tagger.</source>
        <extracomment>{}{}{}{}: this workspace uses another vocabulary or tagger. `vocabulary use` changes that.</extracomment>
        <translation>このワークスペースは別の用語集またはタガーを使っています。</translation>
    </message>
    <message>
        <source>this workspace was saved by a later version of FedCliMask.</source>
        <translation>このワークスペースは、より新しいバージョンのFedCliMaskで保存されたものです。</translation>
    </message>
    <message>
        <source>this zip is not a shared FedCliMask study.</source>
        <translation>このZipは、FedCliMaskで共有された研究ではありません。</translation>
    </message>
    <message>
        <source>tuning must be head for a transformer.</source>
        <extracomment>tuning must be head for a transformer. {} can be tuned further.</extracomment>
        <translation>Transformerでは、tuningをheadにする必要があります。</translation>
    </message>
    <message>
        <source>two different files could be %1, and one is %2.</source>
        <extracomment>{}, row {}: two different files could be {}, and one is {}. Give the folder or archive that holds the images after the table.</extracomment>
        <translation>%1に該当しうる異なるファイルが2つあり、その1つは%2です。</translation>
    </message>
    <message>
        <source>two releases do not match</source>
        <translation>2つの送出値が一致しません</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>under 18</source>
        <translation>18歳未満</translation>
    </message>
    <message>
        <source>80 and over</source>
        <translation>80歳以上</translation>
    </message>
    <message>
        <source>18 to 39</source>
        <translation>18～39歳</translation>
    </message>
    <message>
        <source>40 to 64</source>
        <translation>40～64歳</translation>
    </message>
    <message>
        <source>65 to 79</source>
        <translation>65～79歳</translation>
    </message>
    <message>
        <source>address</source>
        <translation>住所</translation>
    </message>
    <message>
        <source>facility</source>
        <translation>施設名</translation>
    </message>
    <message>
        <source>Exact match</source>
        <translation>完全一致</translation>
    </message>
    <message>
        <source>Clinical abbreviation</source>
        <translation>臨床略語</translation>
    </message>
    <message>
        <source>Abbreviation that is also a word</source>
        <translation>一般の単語でもある略語</translation>
    </message>
    <message>
        <source>Abbreviation defined in the note</source>
        <translation>記録内で定義された略語</translation>
    </message>
    <message>
        <source>Close spelling</source>
        <translation>近い綴り</translation>
    </message>
    <message>
        <source>Same words in another order</source>
        <translation>語順だけが異なる</translation>
    </message>
    <message>
        <source>From its ending or the words beside it</source>
        <translation>語尾または隣接する語から判断</translation>
    </message>
    <message>
        <source>Named in the patient&apos;s record</source>
        <translation>患者情報に記載あり</translation>
    </message>
    <message>
        <source>Has the form of one</source>
        <translation>形式が一致</translation>
    </message>
    <message>
        <source>Follows its field label</source>
        <translation>項目名の直後にある</translation>
    </message>
    <message>
        <source>Goes with a title</source>
        <translation>敬称を伴う</translation>
    </message>
    <message>
        <source>In the lists of names</source>
        <translation>人名リストにある</translation>
    </message>
    <message>
        <source>In the list of places</source>
        <translation>地名リストにある</translation>
    </message>
    <message>
        <source>From the words around it</source>
        <translation>前後の語から判断</translation>
    </message>
    <message>
        <source>Found elsewhere in the note</source>
        <translation>記録の別の箇所で検出</translation>
    </message>
    <message>
        <source>Found by the tagger</source>
        <translation>タガーが検出</translation>
    </message>
    <message>
        <source>Set by a reviewer</source>
        <translation>確認者が指定</translation>
    </message>
    <message>
        <source>Unknown word that may be a name</source>
        <translation>氏名の可能性がある未知の語</translation>
    </message>
    <message>
        <source>Long number that is no quantity</source>
        <translation>数量ではない長い数字</translation>
    </message>
    <message>
        <source>Abbreviation whose sense is not clear</source>
        <translation>意味が確定しない略語</translation>
    </message>
    <message>
        <source>Spoken of as a person</source>
        <translation>人物として述べられている</translation>
    </message>
    <message>
        <source>A person&apos;s initials</source>
        <translation>人のイニシャル</translation>
    </message>
    <message>
        <source>Part of an address</source>
        <translation>住所の一部</translation>
    </message>
    <message>
        <source>The name of a facility</source>
        <translation>施設の名称</translation>
    </message>
    <message>
        <source>Written as a date</source>
        <translation>日付の形式</translation>
    </message>
    <message>
        <source>Written as a phone number</source>
        <translation>電話番号の形式</translation>
    </message>
    <message>
        <source>Written as a network address</source>
        <translation>ネットワークアドレスの形式</translation>
    </message>
    <message>
        <source>Left by an earlier de-identifier</source>
        <translation>以前の匿名化処理が残したもの</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>量</translation>
    </message>
    <message>
        <source>Specialty</source>
        <translation>診療科</translation>
    </message>
    <message>
        <source>Complexity</source>
        <translation>複雑さ</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>プライバシー</translation>
    </message>
    <message>
        <source>hospitals</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>departments</source>
        <translation>部門</translation>
    </message>
    <message>
        <source>months</source>
        <translation>か月</translation>
    </message>
    <message>
        <source>simulated sites</source>
        <translation>模擬拠点</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>診療記録</translation>
    </message>
    <message>
        <source>How many notes there are.</source>
        <translation>記録の件数です。</translation>
    </message>
    <message>
        <source>Words per note</source>
        <translation>記録あたりの語数</translation>
    </message>
    <message>
        <source>Notes per month</source>
        <translation>月あたりの記録数</translation>
    </message>
    <message>
        <source>Dated notes, from the first month to the last.</source>
        <translation>日付のある記録を、最初の月から最後の月まで数えます。</translation>
    </message>
    <message>
        <source>Steadiness</source>
        <translation>安定度</translation>
    </message>
    <message>
        <source>1 when every month has as many notes; nearer 0 the more the months differ.</source>
        <translation>毎月の件数が同じなら1で、月ごとの差が大きいほど0に近づきます。</translation>
    </message>
    <message>
        <source>Main specialty share</source>
        <translation>主診療科の割合</translation>
    </message>
    <message>
        <source>The share of notes that belong to the main specialty.</source>
        <translation>主診療科に属する記録の割合です。</translation>
    </message>
    <message>
        <source>Specialty concentration</source>
        <translation>診療科の集中度</translation>
    </message>
    <message>
        <source>The chance that two notes belong to the same specialty (Herfindahl index).</source>
        <translation>2件の記録が同じ診療科に属する確率です（ハーフィンダール指数）。</translation>
    </message>
    <message>
        <source>Specialty diversity</source>
        <translation>診療科の多様性</translation>
    </message>
    <message>
        <source>How evenly the notes spread over specialties (entropy, in bits).</source>
        <translation>記録が各診療科にどれだけ均等に分布しているかを示します（エントロピー、ビット）。</translation>
    </message>
    <message>
        <source>Flesch-Kincaid grade</source>
        <translation>Flesch-Kincaid学年</translation>
    </message>
    <message>
        <source>The years of schooling that the text asks for, from the length of its sentences and words.</source>
        <translation>文と語の長さから求めた、読むのに必要な就学年数です。</translation>
    </message>
    <message>
        <source>SMOG grade</source>
        <translation>SMOG学年</translation>
    </message>
    <message>
        <source>The years of schooling that the text asks for, from its words of three syllables or more.</source>
        <translation>3音節以上の語から求めた、読むのに必要な就学年数です。</translation>
    </message>
    <message>
        <source>Word variety</source>
        <translation>語彙の豊かさ</translation>
    </message>
    <message>
        <source>Word variety, windowed</source>
        <translation>語彙の豊かさ（移動窓）</translation>
    </message>
    <message>
        <source>The share of distinct words in each run of 50, which hardly depends on a note&apos;s length.</source>
        <translation>50語ごとの異なり語の割合で、記録の長さにほとんど左右されません。</translation>
    </message>
    <message>
        <source>Words per sentence</source>
        <translation>文あたりの語数</translation>
    </message>
    <message>
        <source>A heading or a list item counts as a sentence.</source>
        <translation>見出しや箇条書きの項目も1文と数えます。</translation>
    </message>
    <message>
        <source>Clauses per sentence</source>
        <translation>文あたりの節数</translation>
    </message>
    <message>
        <source>Estimated from semicolons and words such as &quot;which&quot; and &quot;although&quot;.</source>
        <translation>セミコロンや「which」「although」などの語から推定します。</translation>
    </message>
    <message>
        <source>Generic terms</source>
        <translation>一般的な用語</translation>
    </message>
    <message>
        <source>Sensitive terms</source>
        <translation>機微な用語</translation>
    </message>
    <message>
        <source>The share of terms on sexual or mental health, substance use, genetics or reproduction.</source>
        <translation>性の健康、メンタルヘルス、物質使用、遺伝、生殖に関する用語の割合です。</translation>
    </message>
    <message>
        <source>Concept diversity</source>
        <translation>概念の多様性</translation>
    </message>
    <message>
        <source>How evenly the terms spread over semantic types, or categories outside UMLS (entropy, in bits).</source>
        <translation>用語が意味タイプ（UMLS以外ではカテゴリ）にどれだけ均等に分布しているかを示します（エントロピー、ビット）。</translation>
    </message>
    <message>
        <source>Distinct concepts</source>
        <translation>概念の種類数</translation>
    </message>
    <message>
        <source>How many different concepts are named.</source>
        <translation>言及された概念の種類の数です。</translation>
    </message>
    <message>
        <source>The share of notes with this specialty, detected from their text.</source>
        <translation>本文から判定した、この診療科の記録の割合です。</translation>
    </message>
    <message>
        <source>Internal medicine</source>
        <translation>内科</translation>
    </message>
    <message>
        <source>Cardiology</source>
        <translation>循環器内科</translation>
    </message>
    <message>
        <source>Dermatology</source>
        <translation>皮膚科</translation>
    </message>
    <message>
        <source>Emergency medicine</source>
        <translation>救急科</translation>
    </message>
    <message>
        <source>Gastroenterology</source>
        <translation>消化器内科</translation>
    </message>
    <message>
        <source>Neurology</source>
        <translation>脳神経内科</translation>
    </message>
    <message>
        <source>Obstetrics and gynecology</source>
        <translation>産婦人科</translation>
    </message>
    <message>
        <source>Oncology</source>
        <translation>腫瘍科</translation>
    </message>
    <message>
        <source>Ophthalmology</source>
        <translation>眼科</translation>
    </message>
    <message>
        <source>Orthopedics</source>
        <translation>整形外科</translation>
    </message>
    <message>
        <source>Otolaryngology</source>
        <translation>耳鼻咽喉科</translation>
    </message>
    <message>
        <source>Pediatrics</source>
        <translation>小児科</translation>
    </message>
    <message>
        <source>Psychiatry</source>
        <translation>精神科</translation>
    </message>
    <message>
        <source>Pulmonology</source>
        <translation>呼吸器内科</translation>
    </message>
    <message>
        <source>Radiology</source>
        <translation>放射線科</translation>
    </message>
    <message>
        <source>General surgery</source>
        <translation>一般外科</translation>
    </message>
    <message>
        <source>Urology</source>
        <translation>泌尿器科</translation>
    </message>
    <message>
        <source>Unspecified</source>
        <translation>不特定</translation>
    </message>
    <message>
        <source>The same in every group, so it has no correlation</source>
        <translation>全グループで同じ値のため、相関はありません</translation>
    </message>
    <message>
        <source>Not known for every group</source>
        <translation>値が不明なグループがあります</translation>
    </message>
    <message>
        <source>A correlation needs at least three groups</source>
        <translation>相関には3グループ以上が必要です</translation>
    </message>
    <message>
        <source>What to call the study in lists, reports and the ledger.</source>
        <translation>一覧、報告書、台帳で使う研究の名前です。</translation>
    </message>
    <message>
        <source>What the study is for, in a sentence or two.</source>
        <translation>研究の目的を1〜2文で。</translation>
    </message>
    <message>
        <source>The protocol&apos;s number and version, or where to read it.</source>
        <translation>研究計画書の番号と版、または閲覧先。</translation>
    </message>
    <message>
        <source>The ethics board, and its reference for the study.</source>
        <translation>倫理委員会の名称と、この研究の受付番号。</translation>
    </message>
    <message>
        <source>Whom a privacy officer can ask about the study.</source>
        <translation>プライバシー責任者が研究について問い合わせる先。</translation>
    </message>
    <message>
        <source>What to predict; all the labels by default.</source>
        <translation>予測の対象です。既定はすべてのラベルです。</translation>
    </message>
    <message>
        <source>Deal the patients to N simulated sites, instead of one per hospital.</source>
        <translation>病院ごとではなく、N個の模擬拠点に患者を割り振ります。</translation>
    </message>
    <message>
        <source>The chance that a patient with the first label goes to site 1, or the second to site 2.</source>
        <translation>第1ラベルの患者が拠点1に、第2ラベルの患者が拠点2に入る確率です。</translation>
    </message>
    <message>
        <source>With ca-fedavg, how much of a site&apos;s weight comes from its context and not its size.</source>
        <translation>ca-fedavgで、拠点の重みのうち規模ではなくコンテキストで決まる割合です。</translation>
    </message>
    <message>
        <source>With async, how far a fresh update moves the model.</source>
        <translation>asyncで、最新の更新がモデルを動かす度合いです。</translation>
    </message>
    <message>
        <source>With async, drop an update more than N versions old; ten times the sites by default.</source>
        <translation>asyncで、Nバージョンより古い更新を破棄します。既定は拠点数の10倍です。</translation>
    </message>
    <message>
        <source>Clip and noise each patient&apos;s gradient, each site&apos;s whole update, or nothing.</source>
        <translation>クリップとノイズ付加の対象です。患者ごとの勾配、拠点の更新全体、またはなし。</translation>
    </message>
    <message>
        <source>Hide each site&apos;s update in a masked sum, and share the noise.</source>
        <translation>各拠点の更新をマスクした合計の中に隠し、ノイズを分担します。</translation>
    </message>
    <message>
        <source>With secure sum, how many sites are trusted to add their noise; all by default.</source>
        <translation>秘匿集計で、ノイズを加えると信頼する拠点の数です。既定はすべてです。</translation>
    </message>
    <message>
        <source>The masking level of what the model sees.</source>
        <translation>モデルに渡す内容のマスキングレベルです。</translation>
    </message>
    <message>
        <source>For images: the pretrained network to start from.</source>
        <translation>画像用：出発点にする事前学習済みネットワークです。</translation>
    </message>
    <message>
        <source>For images: train a head on the frozen backbone, or also its last block, or all of it.</source>
        <translation>画像用：固定したネットワーク上のヘッドのみ、最後のブロックも、または全体を学習します。</translation>
    </message>
    <message>
        <source>For images: the side in pixels that the model sees.</source>
        <translation>画像用：モデルに入力する一辺のピクセル数です。</translation>
    </message>
    <message>
        <source>Copying the workspace</source>
        <translation>ワークスペースをコピーしています</translation>
    </message>
    <message>
        <source>Telling patients apart</source>
        <translation>患者を照合しています</translation>
    </message>
    <message>
        <source>Waiting for the workspace</source>
        <translation>ワークスペースの空きを待っています</translation>
    </message>
    <message>
        <source>any number</source>
        <translation>制限なし</translation>
    </message>
    <message>
        <source>A patient opted out or was erased during the run, so it has ended.</source>
        <translation>実行中に患者がオプトアウトしたか消去されたため、実行を終了しました。</translation>
    </message>
    <message>
        <source>%1 has room for a study of ε = %2 in its budget of %3, and this needs %4.</source>
        <translation>%1の予算%3で行えるのはε = %2の研究までですが、この研究には%4が必要です。</translation>
    </message>
    <message>
        <source>%1 has too little left of its budget for a study with this δ or sampling rate.</source>
        <translation>%1の予算の残りは、このδまたは抽出率の研究には足りません。</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>研究計画書</translation>
    </message>
    <message>
        <source>Ethics reference</source>
        <translation>倫理審査番号</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>連絡先</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>記載なし</translation>
    </message>
    <message>
        <source>Predicts</source>
        <translation>予測対象</translation>
    </message>
    <message>
        <source>Learns from</source>
        <translation>学習元</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Combining</source>
        <translation>統合方法</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>保護</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>依頼内容</translation>
    </message>
    <message>
        <source>With earlier studies</source>
        <translation>これまでの研究との合計</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>How many patients there are, and how long, complex and varied their notes are.</source>
        <translation>患者数と、その診療記録の長さ・複雑さ・多様さ。</translation>
    </message>
    <message>
        <source>The clinical concepts in the notes, masked at level %1.</source>
        <translation>レベル%1でマスクした診療記録の臨床概念。</translation>
    </message>
    <message>
        <source>The clinical concepts in the notes and any coded facts, masked at level %1.</source>
        <translation>診療記録とコード化データに含まれる臨床概念(レベル%1でマスク)。</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>コホート</translation>
    </message>
    <message>
        <source>Index date</source>
        <translation>起点日</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>観察期間</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>基準日</translation>
    </message>
    <message>
        <source>The words of the notes, masked at level %1.</source>
        <translation>レベル%1でマスクした診療記録の単語。</translation>
    </message>
    <message>
        <source>Images, at %1 pixels square, through the pretrained network %2.</source>
        <translation>一辺%1ピクセルの画像（学習済みネットワーク%2を使用）。</translation>
    </message>
    <message>
        <source>Logistic regression.</source>
        <translation>ロジスティック回帰。</translation>
    </message>
    <message>
        <source>A neural network with one hidden layer.</source>
        <translation>隠れ層が1つのニューラルネットワーク。</translation>
    </message>
    <message>
        <source>A new head on the frozen network.</source>
        <translation>固定したネットワーク上の新しいヘッド。</translation>
    </message>
    <message>
        <source>A new head, and the network&apos;s last block.</source>
        <translation>新しいヘッドと、ネットワークの最終ブロック。</translation>
    </message>
    <message>
        <source>A new head, and the whole network.</source>
        <translation>新しいヘッドと、ネットワーク全体。</translation>
    </message>
    <message>
        <source>Each site takes %1 steps, and sends %2 updates.</source>
        <translation>各拠点は%1ステップ学習し、更新を%2回送ります。</translation>
    </message>
    <message>
        <source>The sites&apos; updates are averaged, by the sites&apos; sizes.</source>
        <translation>各拠点の更新を、規模に応じて平均します。</translation>
    </message>
    <message>
        <source>The sites&apos; updates are masked, so that only their total can be read, and the sites share its noise.</source>
        <translation>各拠点の更新は合計しか読めないように秘匿され、そのノイズは拠点間で分担します。</translation>
    </message>
    <message>
        <source>Each patient&apos;s influence on a step is clipped to %1, and noise is added to every step.</source>
        <translation>各患者がステップに与える影響を%1に制限し、毎ステップにノイズを加えます。</translation>
    </message>
    <message>
        <source>Each site&apos;s whole update is clipped to %1, and noise is added to it.</source>
        <translation>各拠点の更新全体を%1に制限し、ノイズを加えます。</translation>
    </message>
    <message>
        <source>None: nothing is clipped, and no noise is added.</source>
        <translation>なし：制限もノイズもありません。</translation>
    </message>
    <message>
        <source>Logistic regression, or a network with one hidden layer.</source>
        <translation>ロジスティック回帰、または隠れ層が1つのネットワークです。</translation>
    </message>
    <message>
        <source>Other language</source>
        <translation>その他の言語</translation>
    </message>
    <message>
        <source>Unknown word that may be medical</source>
        <translation>医学用語の可能性がある未知の語</translation>
    </message>
    <message>
        <source>How updates are combined; ca-fedavg by default if the sites&apos; qualities are known, and else fedavg.</source>
        <translation>更新の統合方法。拠点の品質が既知なら既定は ca-fedavg、それ以外は fedavg です。</translation>
    </message>
    <message>
        <source>Gradient steps at each site.</source>
        <translation>各拠点での勾配ステップ数です。</translation>
    </message>
    <message>
        <source>Steps that a site takes for each update it sends.</source>
        <translation>更新を1回送るまでに拠点が行うステップ数です。</translation>
    </message>
    <message>
        <source>Each patient&apos;s chance of being in a step.</source>
        <translation>各患者が1ステップに含まれる確率です。</translation>
    </message>
    <message>
        <source>The most that one patient&apos;s gradient can count for.</source>
        <translation>患者1人の勾配が与えうる影響の上限です。</translation>
    </message>
    <message>
        <source>The step size; by default it follows the noise.</source>
        <translation>ステップ幅です。既定ではノイズに応じて決まります。</translation>
    </message>
    <message>
        <source>Which fifth of the patients is held out.</source>
        <translation>患者の5分割のうち、評価用に残す分割です。</translation>
    </message>
    <message>
        <source>Where to train.</source>
        <translation>学習に使うデバイスです。</translation>
    </message>
    <message>
        <source>Makes a rehearsal repeatable; 0 by default.</source>
        <translation>リハーサルを再現可能にします。既定は0です。</translation>
    </message>
    <message>
        <source>Let near concepts share what is learnt, and start each label from its name.</source>
        <translation>近い概念どうしで学習内容を共有し、各ラベルをその名前から始めます。</translation>
    </message>
    <message>
        <source>Will joining pay?</source>
        <translation>参加する価値はありますか？</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>推定の精度</translation>
    </message>
    <message>
        <source>Labels described as</source>
        <translation>ラベルの説明</translation>
    </message>
    <message>
        <source>Evaluation of a model</source>
        <translation>モデルの評価</translation>
    </message>
    <message>
        <source>If the model&apos;s AUROC is 0.9, expect a 95% interval from about %1 to %2, and a figure for %3 of its %4 labels.</source>
        <translation>モデルの AUROC が 0.9 なら、95% 区間は約 %1～%2 で、%4 個のラベルのうち %3 個に値が得られる見込みです。</translation>
    </message>
    <message>
        <source>The noise will probably hide the AUROC of every label: there are too few cases to score at this ε.</source>
        <translation>この ε では症例が少なすぎるため、すべてのラベルの AUROC がノイズに埋もれる見込みです。</translation>
    </message>
    <message>
        <source>No patient here has any of the model&apos;s labels: %1.</source>
        <translation>モデルのラベルを持つ患者がいません: %1。</translation>
    </message>
    <message>
        <source>Adapting the model at each site</source>
        <translation>各拠点でモデルを適応中</translation>
    </message>
    <message>
        <source>Learning from this hospital&apos;s patients</source>
        <translation>当院の患者から学習中</translation>
    </message>
    <message>
        <source>Rehearsing on this hospital&apos;s patients</source>
        <translation>当院の患者でリハーサル中</translation>
    </message>
    <message>
        <source>Measuring the model</source>
        <translation>モデルを測定中</translation>
    </message>
    <message>
        <source>%1 and %2 hold some of the same notes or images, whose patients would pay twice.</source>
        <extracomment>{} and {} hold some of the same notes or images, whose patients would pay twice. Erase one of the imports. Nothing was spent.</extracomment>
        <translation>%1と%2には同じ記録または画像があり、その患者の予算が二重に消費されてしまいます。</translation>
    </message>
    <message>
        <source>%1 can be tuned further.</source>
        <extracomment>tuning must be head for a transformer. {} can be tuned further.</extracomment>
        <translation>%1なら、さらに広い範囲を調整できます。</translation>
    </message>
    <message>
        <source>%1 cannot be downloaded from %2: %3</source>
        <translation>%1を%2からダウンロードできません：%3</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2</source>
        <translation>%1を起動できません：%2</translation>
    </message>
    <message>
        <source>%1 cannot pay for it from its privacy budget.</source>
        <translation>%1のプライバシー予算ではまかなえません。</translation>
    </message>
    <message>
        <source>%1 cannot take a value of this kind.</source>
        <translation>%1にこの種類の値は指定できません。</translation>
    </message>
    <message>
        <source>%1 could not make the PDF: %2</source>
        <translation>%1でPDFを作成できませんでした：%2</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <extracomment>{} does not answer. A firewall may be in the way, or you may need a proxy.</extracomment>
        <translation>%1が応答しません。</translation>
    </message>
    <message>
        <source>%1 does not match its checksum.</source>
        <translation>%1がチェックサムと一致しません。</translation>
    </message>
    <message>
        <source>%1 exists and is not %2, so it stays as it is.</source>
        <extracomment>{} exists and is not {}, so it stays as it is. Choose another name.</extracomment>
        <translation>%1はすでに存在し、%2ではないため、そのままにします。</translation>
    </message>
    <message>
        <source>%1 exists, and a backup never replaces a file.</source>
        <extracomment>{}{}{}{} exists, and a backup never replaces a file. Choose another name.</extracomment>
        <translation>%1はすでに存在します。バックアップでファイルを上書きすることはありません。</translation>
    </message>
    <message>
        <source>%1 has declined.</source>
        <translation>%1は辞退しました。</translation>
    </message>
    <message>
        <source>%1 has no effect unless %2.</source>
        <translation>%1は、%2場合にのみ有効です。</translation>
    </message>
    <message>
        <source>%1 has not answered.</source>
        <translation>%1は回答していません。</translation>
    </message>
    <message>
        <source>%1 has the shape %2, but config.json implies %3.</source>
        <translation>%1の形状は%2ですが、config.jsonによれば%3のはずです。</translation>
    </message>
    <message>
        <source>%1 has the shape %2, where the other tensors imply %3.</source>
        <translation>%1の形状は%2ですが、他のテンソルによれば%3のはずです。</translation>
    </message>
    <message>
        <source>%1 holds a number that cannot be right.</source>
        <translation>%1にありえない数値が含まれています。</translation>
    </message>
    <message>
        <source>%1 is a member already.</source>
        <extracomment>{} is a member already. To give the name to another key, revoke it first.</extracomment>
        <translation>%1はすでにメンバーです。</translation>
    </message>
    <message>
        <source>%1 is a researcher here.</source>
        <extracomment>{} is a researcher here. Only a reviewer or an officer may read or review patients&apos; records.</extracomment>
        <translation>%1のここでの役割は研究者です。</translation>
    </message>
    <message>
        <source>%1 is a reviewer here.</source>
        <extracomment>{} is a reviewer here. Only a researcher or an officer may run a study.</extracomment>
        <translation>%1のここでの役割は確認担当者です。</translation>
    </message>
    <message>
        <source>%1 is larger than %2 MB, which is the limit.</source>
        <translation>%1が上限の%2 MBを超えています。</translation>
    </message>
    <message>
        <source>%1 is larger than 8 GB, which is the limit.</source>
        <translation>%1が上限の8 GBを超えています。</translation>
    </message>
    <message>
        <source>%1 is listed, but missing.</source>
        <translation>%1は一覧にありますが、見つかりません。</translation>
    </message>
    <message>
        <source>%1 is not a convolution.</source>
        <translation>%1は畳み込みではありません。</translation>
    </message>
    <message>
        <source>%1 is not a site of this federation.</source>
        <translation>%1はこの連合の拠点ではありません。</translation>
    </message>
    <message>
        <source>%1 is not answering.</source>
        <translation>%1が応答していません。</translation>
    </message>
    <message>
        <source>%1 is set twice.</source>
        <extracomment>{} is set twice. Put a semicolon between links.</extracomment>
        <translation>%1が2回設定されています。</translation>
    </message>
    <message>
        <source>%1 is waiting for its officer.</source>
        <translation>%1は責任者の判断を待っています。</translation>
    </message>
    <message>
        <source>%1 may take at most %2 bytes.</source>
        <translation>%1は%2バイトまでです。</translation>
    </message>
    <message>
        <source>%1 more are missing.</source>
        <translation>ほかに%1件が見つかりません。</translation>
    </message>
    <message>
        <source>%1 must be %2, not &quot;%3&quot;.</source>
        <translation>%1は「%3」ではなく、%2である必要があります。</translation>
    </message>
    <message>
        <source>%1 must be 1 to %2 printable characters.</source>
        <translation>%1は、表示可能な文字で1〜%2文字にしてください。</translation>
    </message>
    <message>
        <source>%1 must be a host and a port, such as hub.example.org:7443.</source>
        <translation>%1には、hub.example.org:7443のようにホストとポートを指定してください。</translation>
    </message>
    <message>
        <source>%1 must be a number above 0.</source>
        <translation>%1には0より大きい数を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be at least %2 and below 1, not %3.</source>
        <translation>%1は%3ではなく、%2以上1未満にしてください。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1は%4ではなく、%2から%3までにしてください。</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>%1には「%3」ではなく、%2のいずれかを指定してください。</translation>
    </message>
    <message>
        <source>%1 must be three numbers.</source>
        <translation>%1には3つの数を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be true or false, not &quot;%2&quot;.</source>
        <translation>%1には「%2」ではなく、trueまたはfalseを指定してください。</translation>
    </message>
    <message>
        <source>%1 needs a FedCliMask hub.</source>
        <extracomment>{}{} needs a FedCliMask hub. A relayed run has ca-fedavg or fedavg.</extracomment>
        <translation>%1にはFedCliMaskのハブが必要です。</translation>
    </message>
    <message>
        <source>%1 needs a value such as %2=%3.</source>
        <translation>%1には%2=%3のような値が必要です。</translation>
    </message>
    <message>
        <source>%1 of %2 nodes answered as sites.</source>
        <extracomment>{} of {} nodes answered as sites. Their own logs name the cause.</extracomment>
        <translation>%2個のノードのうち、%1個が拠点として応答しました。</translation>
    </message>
    <message>
        <source>%1 refuses a request: %2.</source>
        <translation>%1が要求を拒否しました：%2。</translation>
    </message>
    <message>
        <source>%1 trained this model, so its patients are no test of it.</source>
        <translation>%1はこのモデルの学習に参加したため、その患者ではモデルを検証できません。</translation>
    </message>
    <message>
        <source>%1 was already read from %2.</source>
        <extracomment>{}: {} was already read from {}. Give one copy of one release.</extracomment>
        <translation>%1はすでに%2から読み込まれています。</translation>
    </message>
    <message>
        <source>%1: cannot be written: %2</source>
        <translation>%1：書き込めません：%2</translation>
    </message>
    <message>
        <source>%1To search the notes for the words, write: mentions &quot;%2&quot;</source>
        <extracomment>The vocabulary has no &quot;{}&quot;. {}To search the notes for the words, write: mentions &quot;{}&quot;</extracomment>
        <translation>%1記録からその語句を検索するには、次のように書きます：mentions &quot;%2&quot;</translation>
    </message>
    <message>
        <source>%1&quot; is not a known encoding.</source>
        <extracomment>{}{}{}{}&quot; is not a known encoding. Examples: UTF-8, windows-1252, UTF-16LE.</extracomment>
        <translation>%1&quot;は不明な文字コードです。</translation>
    </message>
    <message>
        <source>A charge cannot be part of another change, which might yet be undone.</source>
        <translation>予算の消費は、取り消される可能性のある別の変更の一部にはできません。</translation>
    </message>
    <message>
        <source>A cohort is chosen from notes and codes, so not for a study of images.</source>
        <translation>コホートは記録とコードから選ぶため、画像の研究には使えません。</translation>
    </message>
    <message>
        <source>A count, by rules that cannot be read.</source>
        <translation>読み取れないルールによる集計です。</translation>
    </message>
    <message>
        <source>A criterion can have at most %1 characters.</source>
        <translation>基準は%1文字までです。</translation>
    </message>
    <message>
        <source>A criterion needs some words, and at most %1 characters.</source>
        <translation>基準には、%1文字以内の文言が必要です。</translation>
    </message>
    <message>
        <source>A field is missing or of the wrong kind.</source>
        <translation>フィールドがないか、種類が正しくありません。</translation>
    </message>
    <message>
        <source>A figure is of the curve, so it needs an index, an outcome and a horizon.</source>
        <translation>図は曲線を描くものなので、起点、アウトカム、観察期間が必要です。</translation>
    </message>
    <message>
        <source>A fingerprint has 64 digits, 0 to 9 and a to f.</source>
        <extracomment>A fingerprint has 64 digits, 0 to 9 and a to f. The other site sees its own on its Federation page. The command for it is `site check`.</extracomment>
        <translation>フィンガープリントは、0〜9とa〜fからなる64桁です。</translation>
    </message>
    <message>
        <source>A firewall may be in the way, or you may need a proxy.</source>
        <extracomment>{} does not answer. A firewall may be in the way, or you may need a proxy.</extracomment>
        <translation>ファイアウォールに遮られているか、プロキシが必要な可能性があります。</translation>
    </message>
    <message>
        <source>A horizon needs an outcome.</source>
        <translation>観察期間にはアウトカムが必要です。</translation>
    </message>
    <message>
        <source>A hospital needs a name that no other has.</source>
        <translation>病院には、他と重複しない名前が必要です。</translation>
    </message>
    <message>
        <source>A hospital to be charged is not in this workspace.</source>
        <extracomment>A hospital to be charged is not in this workspace. Was it renamed? Nothing was spent.</extracomment>
        <translation>予算を消費する病院が、このワークスペースにありません。</translation>
    </message>
    <message>
        <source>A hospital was added or renamed meanwhile.</source>
        <extracomment>A hospital was added or renamed meanwhile. Try again.</extracomment>
        <translation>この間に病院が追加されたか、名前が変更されました。</translation>
    </message>
    <message>
        <source>A key or a certificate is damaged.</source>
        <translation>鍵または証明書が破損しています。</translation>
    </message>
    <message>
        <source>A link is local, munich or tokyo, or has %1.</source>
        <extracomment>&quot;{}&quot; is not understood. A link is local, munich or tokyo, or has {}.</extracomment>
        <translation>回線はlocal、munich、tokyoのいずれかにするか、%1で指定します。</translation>
    </message>
    <message>
        <source>A link is such as &quot;latency=275ms jitter=75ms bandwidth=20Mbit/s loss=1% drops-after=10 returns-in=5s&quot;.</source>
        <extracomment>Simulated links, which the sites take in turn. A link is such as &quot;latency=275ms jitter=75ms bandwidth=20Mbit/s loss=1% drops-after=10 returns-in=5s&quot;.</extracomment>
        <translation>例：&quot;latency=275ms jitter=75ms bandwidth=20Mbit/s loss=1% drops-after=10 returns-in=5s&quot;</translation>
    </message>
    <message>
        <source>A message is damaged, or is from another version of FedCliMask.</source>
        <translation>メッセージが破損しているか、別のバージョンのFedCliMaskのものです。</translation>
    </message>
    <message>
        <source>A message is from a later version of FedCliMask.</source>
        <translation>メッセージが、より新しいバージョンのFedCliMaskのものです。</translation>
    </message>
    <message>
        <source>A message is larger than the %1 bytes allowed.</source>
        <translation>メッセージが上限の%1バイトを超えています。</translation>
    </message>
    <message>
        <source>A message is nested more than 16 levels deep.</source>
        <translation>メッセージの入れ子が16階層を超えています。</translation>
    </message>
    <message>
        <source>A period is a number and a unit, such as 30 days or 5 years.</source>
        <translation>期間は、30 daysや5 yearsのように数と単位で指定します。</translation>
    </message>
    <message>
        <source>A picture cannot be packed:</source>
        <translation>画像を圧縮できません：</translation>
    </message>
    <message>
        <source>A profile or a count is always noised.</source>
        <translation>プロファイルと集計には必ずノイズが加えられます。</translation>
    </message>
    <message>
        <source>A profile or a count is of notes.</source>
        <translation>プロファイルと集計の対象は記録です。</translation>
    </message>
    <message>
        <source>A real run must be charged to a ledger, and draw secret noise.</source>
        <translation>本番実行は、台帳に計上し、秘密のノイズを生成する必要があります。</translation>
    </message>
    <message>
        <source>A real run needs a ledger to charge.</source>
        <translation>本番実行には、計上先の台帳が必要です。</translation>
    </message>
    <message>
        <source>A real run starts only once someone has confirmed that no two of them are of the same person.</source>
        <extracomment>Some records have no patient id, so each counts as a patient. A real run starts only once someone has confirmed that no two of them are of the same person.</extracomment>
        <translation>同じ人の記録が2件以上ないことを誰かが確認するまで、本番実行は始まりません。</translation>
    </message>
    <message>
        <source>A reason can have at most %1 characters.</source>
        <translation>理由は%1文字までです。</translation>
    </message>
    <message>
        <source>A rehearsal stays on one computer: a study across computers is always real.</source>
        <translation>リハーサルは1台のコンピューター内で行います。複数のコンピューターにまたがる研究は常に本番です。</translation>
    </message>
    <message>
        <source>A relayed run has ca-fedavg or fedavg.</source>
        <extracomment>{}{} needs a FedCliMask hub. A relayed run has ca-fedavg or fedavg.</extracomment>
        <translation>中継による実行では、ca-fedavgかfedavgを使います。</translation>
    </message>
    <message>
        <source>A rule can be nested at most %1 deep.</source>
        <translation>ルールの入れ子は%1階層までです。</translation>
    </message>
    <message>
        <source>A rule can have at most %1 characters.</source>
        <translation>ルールは%1文字までです。</translation>
    </message>
    <message>
        <source>A second file of labels is for notes.</source>
        <extracomment>A second file of labels is for notes. Images take theirs from the table that lists them.</extracomment>
        <translation>ラベルの別ファイルは記録用です。</translation>
    </message>
    <message>
        <source>A secure sum needs a hub, whose sites can pin one another&apos;s certificates.</source>
        <translation>秘匿集計には、拠点が互いの証明書を登録できるハブが必要です。</translation>
    </message>
    <message>
        <source>A secure sum needs the fingerprint of %1, from them and not from the hub.</source>
        <translation>秘匿集計には%1のフィンガープリントが必要です。ハブからではなく、相手から直接入手してください。</translation>
    </message>
    <message>
        <source>A site serves one hospital.</source>
        <extracomment>A site serves one hospital. Give hospital as one of: {}{}.</extracomment>
        <translation>1つの拠点が担当する病院は1つです。</translation>
    </message>
    <message>
        <source>A site&apos;s key for the secure sum is not valid.</source>
        <translation>拠点の秘匿集計用の鍵が無効です。</translation>
    </message>
    <message>
        <source>A site&apos;s weight comes from its size, and %1% from how rich its records are.</source>
        <extracomment>The sites&apos; updates are averaged. A site&apos;s weight comes from its size, and {}% from how rich its records are.</extracomment>
        <translation>拠点の重みは規模に基づき、%1%は記録の充実度で決まります。</translation>
    </message>
    <message>
        <source>A study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>A study may have at most %1 patients.</source>
        <translation>研究の患者は%1人までです。</translation>
    </message>
    <message>
        <source>A study may take at most 2 MiB.</source>
        <translation>研究のサイズは2 MiBまでです。</translation>
    </message>
    <message>
        <source>A study with an outcome predicts that alone, so it names no labels.</source>
        <translation>アウトカムのある研究はそれだけを予測するため、ラベルは指定しません。</translation>
    </message>
    <message>
        <source>A study&apos;s settings cannot hold control characters.</source>
        <translation>研究の設定に制御文字は含められません。</translation>
    </message>
    <message>
        <source>A table can have at most %1 rows.</source>
        <translation>表は%1行までです。</translation>
    </message>
    <message>
        <source>A table may be of at most %1 patients.</source>
        <translation>表の対象にできる患者は%1人までです。</translation>
    </message>
    <message>
        <source>A table of terms starts with a row of column names, such as: term, parent, synonyms, id.</source>
        <extracomment>{}{}{}{}{}: no column is called &quot;term&quot;. A table of terms starts with a row of column names, such as: term, parent, synonyms, id.</extracomment>
        <translation>用語の表は、term、parent、synonyms、idなどの列名の行で始めます。</translation>
    </message>
    <message>
        <source>A temporary folder for the demo cannot be made: %1</source>
        <translation>デモ用の一時フォルダーを作成できません：%1</translation>
    </message>
    <message>
        <source>A term can have one meaning.</source>
        <extracomment>{}: &quot;{}&quot; already means &quot;{}&quot; ({}). A term can have one meaning.</extracomment>
        <translation>1つの用語が持てる意味は1つだけです。</translation>
    </message>
    <message>
        <source>A trial can have at most %1 %2.</source>
        <translation>1つの試験で、%2は%1までです。</translation>
    </message>
    <message>
        <source>A trial can have at most %1 criteria.</source>
        <translation>1つの試験の基準は%1個までです。</translation>
    </message>
    <message>
        <source>A trial named &quot;%1&quot; is already here, with other criteria.</source>
        <extracomment>A trial named &quot;{}&quot; is already here, with other criteria. Rename, replace or remove it first. Nothing was added.</extracomment>
        <translation>「%1」という名前の試験が、別の基準ですでに存在します。</translation>
    </message>
    <message>
        <source>A trial needs a name, on one line.</source>
        <translation>試験には1行の名前が必要です。</translation>
    </message>
    <message>
        <source>A trial needs at least one criterion.</source>
        <translation>試験には基準が1つ以上必要です。</translation>
    </message>
    <message>
        <source>A workspace can have at most %1 passphrases.</source>
        <translation>ワークスペースのパスフレーズは%1個までです。</translation>
    </message>
    <message>
        <source>A workspace needs an officer.</source>
        <extracomment>A workspace needs an officer. Make someone else one first.</extracomment>
        <translation>ワークスペースには責任者が必要です。</translation>
    </message>
    <message>
        <source>A workspace that holds only images needs no telling.</source>
        <extracomment>Concepts with their ancestors, the masked text&apos;s words, or the images. A workspace that holds only images needs no telling.</extracomment>
        <translation>画像だけのワークスペースでは指定不要です。</translation>
    </message>
    <message>
        <source>ABUSE</source>
        <translation>虐待</translation>
    </message>
    <message>
        <source>ACCOUNT</source>
        <translation>口座番号</translation>
    </message>
    <message>
        <source>ADDRESS</source>
        <translation>住所</translation>
    </message>
    <message>
        <source>AGE_OVER_89</source>
        <translation>90歳以上の年齢</translation>
    </message>
    <message>
        <source>Add a column &quot;kind&quot; with condition, observation, medication, procedure, allergy, encounter or death, or put that word in the file&apos;s name.</source>
        <extracomment>nothing says what kind of fact this is. Add a column &quot;kind&quot; with condition, observation, medication, procedure, allergy, encounter or death, or put that word in the file&apos;s name.</extracomment>
        <translation>condition、observation、medication、procedure、allergy、encounter、deathのいずれかを入れた列「kind」を追加するか、その語をファイル名に含めてください。</translation>
    </message>
    <message>
        <source>Add patients.</source>
        <translation>患者を追加してください。</translation>
    </message>
    <message>
        <source>Adding German and Japanese terms</source>
        <translation>ドイツ語と日本語の用語を追加中</translation>
    </message>
    <message>
        <source>Adding an ontology</source>
        <translation>オントロジーを追加中</translation>
    </message>
    <message>
        <source>Adding clinical terms</source>
        <translation>臨床用語を追加中</translation>
    </message>
    <message>
        <source>Against one curious site ε is %1, and if no other site can be trusted it is %2.</source>
        <extracomment>With secure sum, ε = {} holds only if {} sites add their noise and keep it secret. Against one curious site ε is {}, and if no other site can be trusted it is {}.</extracomment>
        <translation>詮索する拠点が1つあればεは%1、他のどの拠点も信頼できなければ%2です。</translation>
    </message>
    <message>
        <source>Alone, and without noise, this hospital reaches an AUROC of %1.</source>
        <extracomment>{} Alone, and without noise, this hospital reaches an AUROC of {}. If the other sites are like it, the study&apos;s model should reach about {}.</extracomment>
        <translation>当院単独・ノイズなしの AUROC は %1 です。</translation>
    </message>
    <message>
        <source>An audit can refute a claim, but never prove it.</source>
        <extracomment>That is within the claim. An audit can refute a claim, but never prove it.</extracomment>
        <translation>監査は主張を否定できますが、証明はできません。</translation>
    </message>
    <message>
        <source>An earlier import withdrew it.</source>
        <translation>以前のインポートで撤回されています。</translation>
    </message>
    <message>
        <source>An image that is needed has been erased from the workspace.</source>
        <translation>必要な画像がワークスペースから消去されています。</translation>
    </message>
    <message>
        <source>An invitation allows nothing but joining.</source>
        <translation>招待状でできるのは参加だけです。</translation>
    </message>
    <message>
        <source>An operator stopped it.</source>
        <translation>運用者が停止しました。</translation>
    </message>
    <message>
        <source>An outcome needs an index, from which it is counted, and a horizon, such as 30 days.</source>
        <translation>アウトカムには、数え始める起点と、30 daysのような観察期間が必要です。</translation>
    </message>
    <message>
        <source>Another document replaces it.</source>
        <translation>別の文書で置き換えられています。</translation>
    </message>
    <message>
        <source>Another message cancels or replaces it.</source>
        <translation>別のメッセージで取り消されたか、置き換えられています。</translation>
    </message>
    <message>
        <source>Another program has answered in this study, or ended it, meanwhile.</source>
        <translation>この間に、別のプログラムがこの研究で応答したか、研究を終了しました。</translation>
    </message>
    <message>
        <source>Another program has changed the size of this workspace&apos;s pages, so it cannot be encrypted.</source>
        <translation>別のプログラムがこのワークスペースのページサイズを変更したため、暗号化できません。</translation>
    </message>
    <message>
        <source>Another program has changed this workspace&apos;s vocabulary.</source>
        <extracomment>Another program has changed this workspace&apos;s vocabulary. Open the workspace again.</extracomment>
        <translation>別のプログラムがこのワークスペースの用語集を変更しました。</translation>
    </message>
    <message>
        <source>Another program is this workspace&apos;s site already.</source>
        <translation>別のプログラムが、すでにこのワークスペースの拠点として動作しています。</translation>
    </message>
    <message>
        <source>Another resource withdraws or replaces it.</source>
        <translation>別のリソースで撤回されたか、置き換えられています。</translation>
    </message>
    <message>
        <source>Another site&apos;s key for the secure sum is not valid.</source>
        <translation>他の拠点の秘匿集計用の鍵が無効です。</translation>
    </message>
    <message>
        <source>Another trial is named &quot;%1&quot;.</source>
        <translation>「%1」という名前の試験がほかにあります。</translation>
    </message>
    <message>
        <source>Approve or hold back every note of the sample first.</source>
        <translation>先に標本のすべての記録を承認または保留してください。</translation>
    </message>
    <message>
        <source>Approving notes</source>
        <translation>記録を承認中</translation>
    </message>
    <message>
        <source>Ask for a new invitation.</source>
        <extracomment>This member&apos;s certificate expired on {}. Ask for a new invitation.</extracomment>
        <translation>新しい招待状を依頼してください。</translation>
    </message>
    <message>
        <source>Ask for a new one.</source>
        <extracomment>The invitation has expired. Ask for a new one.</extracomment>
        <translation>新しいものを依頼してください。</translation>
    </message>
    <message>
        <source>Ask the hub&apos;s administrator for the file again.</source>
        <extracomment>{}: not an invitation. Ask the hub&apos;s administrator for the file again.</extracomment>
        <translation>ハブの管理者にファイルをもう一度依頼してください。</translation>
    </message>
    <message>
        <source>At level 3 every concept is a placeholder, so a model over concepts will learn almost nothing.</source>
        <extracomment>At level 3 every concept is a placeholder, so a model over concepts will learn almost nothing. Lower the level, or use word features.</extracomment>
        <translation>レベル3ではすべての概念がプレースホルダーになるため、概念を使うモデルはほとんど学習できません。</translation>
    </message>
    <message>
        <source>At this sampling rate, many patients will be in no step at all.</source>
        <extracomment>At this sampling rate, many patients will be in no step at all. Raise the rate or the number of steps.</extracomment>
        <translation>この抽出率では、どのステップにも含まれない患者が多くなります。</translation>
    </message>
    <message>
        <source>At ε = %1 the noise will drown most of what these patients can teach, and the model may learn nothing.</source>
        <extracomment>At ε = {} the noise will drown most of what these patients can teach, and the model may learn nothing. {}{}</extracomment>
        <translation>ε = %1では、これらの患者から学べることの大半がノイズに埋もれ、何も学習できないおそれがあります。</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>攻撃を実行中</translation>
    </message>
    <message>
        <source>Both need the same release of FedCliMask, and one after 0.1.0, whose ε did not hold.</source>
        <extracomment>The hub and this member speak versions {} and {} of the protocol. Both need the same release of FedCliMask, and one after 0.1.0, whose ε did not hold.</extracomment>
        <translation>双方に同じリリースのFedCliMaskが必要です。0.1.0はεの保証が成り立たなかったため、それより後のものを使ってください。</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>CUSTODY</source>
        <translation>収監</translation>
    </message>
    <message>
        <source>Check the address, or whether you need a proxy.</source>
        <extracomment>The name {} is not known here. Check the address, or whether you need a proxy.</extracomment>
        <translation>アドレスと、プロキシが必要かどうかを確認してください。</translation>
    </message>
    <message>
        <source>Check the clocks of both computers.</source>
        <extracomment>The hub&apos;s certificate is not valid at this time. Check the clocks of both computers.</extracomment>
        <translation>両方のコンピューターの時計を確認してください。</translation>
    </message>
    <message>
        <source>Checking approvals</source>
        <translation>承認を確認中</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <extracomment>{} exists and is not {}, so it stays as it is. Choose another name.</extracomment>
        <translation>別の名前を選んでください。</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <extracomment>That passphrase cannot be used here. Choose another.</extracomment>
        <translation>別のものを選んでください。</translation>
    </message>
    <message>
        <source>Choose one for token classification (NER).</source>
        <extracomment>the model has no labels. Choose one for token classification (NER).</extracomment>
        <translation>トークン分類（NER）用のモデルを選んでください。</translation>
    </message>
    <message>
        <source>Choose patient-level privacy for anything that will be shared.</source>
        <extracomment>Without privacy, the model and the sites&apos; messages can give away who took part. Choose patient-level privacy for anything that will be shared.</extracomment>
        <translation>共有するものには患者単位の保護を選んでください。</translation>
    </message>
    <message>
        <source>Choosing parents</source>
        <translation>上位概念を選択中</translation>
    </message>
    <message>
        <source>Coded facts</source>
        <translation>コード化データ</translation>
    </message>
    <message>
        <source>Concepts from the notes and the coded facts until each one&apos;s date, or from the notes alone.</source>
        <translation>各記録の日付までのコード化データと記録から概念を得るか、記録だけから得るかを選びます。</translation>
    </message>
    <message>
        <source>Concepts with their ancestors, the masked text&apos;s words, or the images.</source>
        <extracomment>Concepts with their ancestors, the masked text&apos;s words, or the images. A workspace that holds only images needs no telling.</extracomment>
        <translation>概念とその上位概念、マスク後の本文の単語、または画像です。</translation>
    </message>
    <message>
        <source>Connected to %1.</source>
        <translation>%1に接続しました。</translation>
    </message>
    <message>
        <source>Context α must be between 0 and 1, not %1.</source>
        <translation>コンテキストαは%1ではなく、0から1の間にしてください。</translation>
    </message>
    <message>
        <source>Convert it first, as dcmconv +te does.</source>
        <extracomment>It is deflated DICOM, which is not read. Convert it first, as dcmconv +te does.</extracomment>
        <translation>先にdcmconv +teなどで変換してください。</translation>
    </message>
    <message>
        <source>Convert it first, as gdcmconv does.</source>
        <extracomment>It is DICOM with JPEG 2000, which is not read. Convert it first, as gdcmconv does. Its option is --raw.</extracomment>
        <translation>先にgdcmconvなどで変換してください。</translation>
    </message>
    <message>
        <source>Correct it, or read no ages.</source>
        <extracomment>column &quot;{}&quot; does not hold an age of 0 to 130 years. Correct it, or read no ages. The option for that is --column age=</extracomment>
        <translation>修正するか、年齢を読み込まないようにしてください。</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>DEVICE_ID</source>
        <translation>機器番号</translation>
    </message>
    <message>
        <source>Download it, or give the folder of a copy.</source>
        <extracomment>The backbone {} is not on this computer. Download it, or give the folder of a copy. The command is `fedclimask backbone download {}`.</extracomment>
        <translation>ダウンロードするか、コピーのあるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Download the study with all its fields.</source>
        <extracomment>It has no eligibilityCriteria. Download the study with all its fields.</extracomment>
        <translation>すべてのフィールドを含めて研究をダウンロードしてください。</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1をダウンロード中</translation>
    </message>
    <message>
        <source>Draw secret noise, spend the hospitals&apos; budgets, and report only noised figures.</source>
        <translation>秘密のノイズを生成し、病院の予算を消費して、ノイズ付きの数値だけを報告します。</translation>
    </message>
    <message>
        <source>EMAIL</source>
        <translation>メールアドレス</translation>
    </message>
    <message>
        <source>ETHNICITY</source>
        <translation>民族</translation>
    </message>
    <message>
        <source>Each is taken for one person, who counts once in all.</source>
        <extracomment>Some patient ids occur at several hospitals. Each is taken for one person, who counts once in all. If the hospitals number their patients separately, confirm that.</extracomment>
        <translation>それぞれを1人とみなし、全体で1回だけ数えます。</translation>
    </message>
    <message>
        <source>Each patient&apos;s index date: the first day of an event, such as &apos;had discharge&apos;.</source>
        <extracomment>Each patient&apos;s index date: the first day of an event, such as &apos;had discharge&apos;. Features come only from before it.</extracomment>
        <translation>各患者の起点日です。「had discharge」のようなイベントの最初の日を使います。</translation>
    </message>
    <message>
        <source>Each site takes %1 steps, each on a random %2% of its patients, and sends %3 updates.</source>
        <translation>各拠点は、毎回患者の%2%を無作為に抽出して%1ステップを実行し、更新を%3回送ります。</translation>
    </message>
    <message>
        <source>Each update is mixed into the model as it arrives, and counts for up to %1% of it.</source>
        <translation>各更新は届いた時点でモデルに混合され、モデルの最大%1%を占めます。</translation>
    </message>
    <message>
        <source>Encrypting the workspace</source>
        <translation>ワークスペースを暗号化中</translation>
    </message>
    <message>
        <source>Erase one of the imports.</source>
        <extracomment>{} and {} hold some of the same notes or images, whose patients would pay twice. Erase one of the imports. Nothing was spent.</extracomment>
        <translation>どちらかのインポートを消去してください。</translation>
    </message>
    <message>
        <source>Erase that import and import it again, naming the column of patient ids.</source>
        <extracomment>Some {}s from {} have no patient id, so ε would protect a {} and not a person. Erase that import and import it again, naming the column of patient ids. Or, if no two of them are of the same person, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --each-{}-a-patient`. Nothing was spent.</extracomment>
        <translation>そのインポートを消去し、患者IDの列を指定してインポートし直してください。</translation>
    </message>
    <message>
        <source>Erasing notes</source>
        <translation>記録を消去中</translation>
    </message>
    <message>
        <source>Every site of the federation trained this model.</source>
        <extracomment>Every site of the federation trained this model. Invite another to evaluate it.</extracomment>
        <translation>連合のすべての拠点が、このモデルの学習に参加しています。</translation>
    </message>
    <message>
        <source>Examples: UTF-8, windows-1252, UTF-16LE.</source>
        <extracomment>{}{}{}{}&quot; is not a known encoding. Examples: UTF-8, windows-1252, UTF-16LE.</extracomment>
        <translation>例：UTF-8、windows-1252、UTF-16LE。</translation>
    </message>
    <message>
        <source>Expected %1 at &quot;%2&quot;.</source>
        <translation>「%2」の位置には、%1が必要です。</translation>
    </message>
    <message>
        <source>Expected %1 at the end.</source>
        <translation>末尾には、%1が必要です。</translation>
    </message>
    <message>
        <source>Export that column as text.</source>
        <extracomment>the id in column &quot;{}&quot; is in exponent notation, so digits may be lost. Export that column as text.</extracomment>
        <translation>その列をテキストとしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>エクスポート中</translation>
    </message>
    <message>
        <source>FACILITY</source>
        <translation>施設名</translation>
    </message>
    <message>
        <source>FAX</source>
        <translation>FAX番号</translation>
    </message>
    <message>
        <source>Features come only from before it.</source>
        <extracomment>Each patient&apos;s index date: the first day of an event, such as &apos;had discharge&apos;. Features come only from before it.</extracomment>
        <translation>特徴量には、それより前の情報だけを使います。</translation>
    </message>
    <message>
        <source>Finding terms again</source>
        <translation>用語を再検出中</translation>
    </message>
    <message>
        <source>Finding terms and identifiers</source>
        <translation>用語と識別子を検出中</translation>
    </message>
    <message>
        <source>Finding that out has cost ε = %1, and nothing else was released.</source>
        <extracomment>No label is common enough to be named at this ε. Finding that out has cost ε = {}, and nothing else was released. Name the labels in the study.</extracomment>
        <translation>その確認にε = %1を消費しました。ほかには何も送り出していません。</translation>
    </message>
    <message>
        <source>GENE</source>
        <translation>遺伝子</translation>
    </message>
    <message>
        <source>Give %1.</source>
        <extracomment>{}: no vocabulary was found in it. Give {}.</extracomment>
        <translation>%1を指定してください。</translation>
    </message>
    <message>
        <source>Give all %1 digits.</source>
        <extracomment>This workspace has neither offered nor been offered a study with that hash. Give all {} digits.</extracomment>
        <translation>%1桁すべてを指定してください。</translation>
    </message>
    <message>
        <source>Give another of the patient&apos;s ids, or the notes&apos; ids.</source>
        <extracomment>for two people. Give another of the patient&apos;s ids, or the notes&apos; ids.</extracomment>
        <translation>その患者の別のIDか、記録のIDを指定してください。</translation>
    </message>
    <message>
        <source>Give each site a name of its own.</source>
        <extracomment>Two nodes have the same name. Give each site a name of its own.</extracomment>
        <translation>各拠点に固有の名前を付けてください。</translation>
    </message>
    <message>
        <source>Give epsilon, delta or both.</source>
        <translation>epsilon、delta、またはその両方を指定してください。</translation>
    </message>
    <message>
        <source>Give hospital as one of: %1.</source>
        <extracomment>A site serves one hospital. Give hospital as one of: {}{}.</extracomment>
        <translation>hospitalには次のいずれかを指定してください：%1。</translation>
    </message>
    <message>
        <source>Give one copy of one release.</source>
        <extracomment>{}: {} was already read from {}. Give one copy of one release.</extracomment>
        <translation>1つのリリースを1部だけ指定してください。</translation>
    </message>
    <message>
        <source>Give the demo one of its own.</source>
        <extracomment>{}{}{}{}{}{}{}: this workspace holds real notes or images. Give the demo one of its own.</extracomment>
        <translation>デモには専用のワークスペースを指定してください。</translation>
    </message>
    <message>
        <source>Give the folder or archive that holds the images after the table.</source>
        <extracomment>{}, row {}: two different files could be {}, and one is {}. Give the folder or archive that holds the images after the table.</extracomment>
        <translation>表の後に、画像の入ったフォルダーまたはアーカイブを指定してください。</translation>
    </message>
    <message>
        <source>Give the table a column of hospitals.</source>
        <extracomment>Some coded facts name no hospital, and their patient&apos;s id is in use at several. Give the table a column of hospitals.</extracomment>
        <translation>表に病院の列を追加してください。</translation>
    </message>
    <message>
        <source>Give the whole folder or zip.</source>
        <extracomment>{}{}{}{}: the release lacks {}. Give the whole folder or zip.</extracomment>
        <translation>フォルダー全体またはZip全体を指定してください。</translation>
    </message>
    <message>
        <source>HEALTH_PLAN_ID</source>
        <translation>保険者番号</translation>
    </message>
    <message>
        <source>HF_HUB_OFFLINE is set, which forbids it.</source>
        <translation>HF_HUB_OFFLINEが設定されているため、禁止されています。</translation>
    </message>
    <message>
        <source>Hospitals&apos; names leave with the results, and these came from the records of fewer than %1 patients: %2.</source>
        <extracomment>Hospitals&apos; names leave with the results, and these came from the records of fewer than {} patients: {}. If they are not hospitals, erase that import and import it again, naming the hospital. If they are, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --hospital-names`. Nothing was released.</extracomment>
        <translation>病院名は結果とともに外に出ますが、次の名前は%1人未満の患者の記録に由来します：%2。</translation>
    </message>
    <message>
        <source>How a given model scores all the patients here, by label.</source>
        <extracomment>How a given model scores all the patients here, by label. Nothing is trained.</extracomment>
        <translation>指定のモデルが当院の全患者に付けるスコアをラベルごとに調べます。</translation>
    </message>
    <message>
        <source>How soon after the index date the outcome must come, such as &apos;30 days&apos;.</source>
        <translation>起点日からどれだけの期間内のアウトカムを対象にするかです（例：「30 days」）。</translation>
    </message>
    <message>
        <source>ID</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>IP_ADDRESS</source>
        <translation>IPアドレス</translation>
    </message>
    <message>
        <source>If the hospitals number their patients separately, confirm that.</source>
        <extracomment>Some patient ids occur at several hospitals. Each is taken for one person, who counts once in all. If the hospitals number their patients separately, confirm that.</extracomment>
        <translation>病院ごとに別の番号を付けている場合は、その旨を確認してください。</translation>
    </message>
    <message>
        <source>If the other sites are like it, the study&apos;s model should reach about %1.</source>
        <extracomment>{} Alone, and without noise, this hospital reaches an AUROC of {}. If the other sites are like it, the study&apos;s model should reach about {}.</extracomment>
        <translation>他の拠点も同様なら、研究のモデルは約 %1 に達する見込みです。</translation>
    </message>
    <message>
        <source>If they are not hospitals, erase that import and import it again, naming the hospital.</source>
        <extracomment>Hospitals&apos; names leave with the results, and these came from the records of fewer than {} patients: {}. If they are not hospitals, erase that import and import it again, naming the hospital. If they are, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --hospital-names`. Nothing was released.</extracomment>
        <translation>病院名でない場合は、そのインポートを消去し、病院を指定してインポートし直してください。</translation>
    </message>
    <message>
        <source>If they are other people with the same ids, the privacy officer can say so.</source>
        <extracomment>That counts what the same patients spent under another name. If they are other people with the same ids, the privacy officer can say so.</extracomment>
        <translation>IDが同じだけの別人であれば、プライバシー責任者がそのように申告できます。</translation>
    </message>
    <message>
        <source>If they are, confirm that on the Privacy page.</source>
        <extracomment>Hospitals&apos; names leave with the results, and these came from the records of fewer than {} patients: {}. If they are not hospitals, erase that import and import it again, naming the hospital. If they are, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --hospital-names`. Nothing was released.</extracomment>
        <translation>病院名である場合は、「プライバシー」ページでその旨を確認してください。</translation>
    </message>
    <message>
        <source>If you trust it, unpack it first.</source>
        <extracomment>it unpacks to more than {} times its size, which is the limit. If you trust it, unpack it first.</extracomment>
        <translation>信頼できるものであれば、先に展開してください。</translation>
    </message>
    <message>
        <source>Images take theirs from the table that lists them.</source>
        <extracomment>A second file of labels is for notes. Images take theirs from the table that lists them.</extracomment>
        <translation>画像のラベルは、画像を一覧にした表から読み込みます。</translation>
    </message>
    <message>
        <source>Import each server&apos;s files by themselves.</source>
        <extracomment>the files have different patients under the id that this record refers to. Import each server&apos;s files by themselves.</extracomment>
        <translation>サーバーごとに分けてファイルをインポートしてください。</translation>
    </message>
    <message>
        <source>Import it again.</source>
        <extracomment>{}{}{}{}: this vocabulary was compiled by another version of FedCliMask. Import it again.</extracomment>
        <translation>インポートし直してください。</translation>
    </message>
    <message>
        <source>Import notes and images separately.</source>
        <extracomment>{}{}{}{}: it is neither an image nor a list of them. Import notes and images separately.</extracomment>
        <translation>記録と画像は別々にインポートしてください。</translation>
    </message>
    <message>
        <source>Import some first.</source>
        <extracomment>There are no {}s to train on. Import some first.</extracomment>
        <translation>先にインポートしてください。</translation>
    </message>
    <message>
        <source>Import some notes first.</source>
        <extracomment>This workspace has no hospital yet. Import some notes first.</extracomment>
        <translation>先に記録をインポートしてください。</translation>
    </message>
    <message>
        <source>Import the %1s with a column of labels.</source>
        <extracomment>No {} has a label, so there is nothing to predict. Import the {}s with a column of labels.</extracomment>
        <translation>ラベルの列を付けて%1をインポートしてください。</translation>
    </message>
    <message>
        <source>Import the files in parts.</source>
        <extracomment>one import can have at most {} coded facts, of {} different codes. Import the files in parts.</extracomment>
        <translation>ファイルを何回かに分けてインポートしてください。</translation>
    </message>
    <message>
        <source>Import the files, and evaluate it on the workspace.</source>
        <extracomment>The model is of a cohort or an outcome, which is read from whole charts. Import the files, and evaluate it on the workspace.</extracomment>
        <translation>ファイルをインポートし、ワークスペースで評価してください。</translation>
    </message>
    <message>
        <source>In this table, %1</source>
        <translation>この表では、%1</translation>
    </message>
    <message>
        <source>Indexing for search</source>
        <translation>検索索引を作成中</translation>
    </message>
    <message>
        <source>Indexing terms</source>
        <translation>用語の索引を作成中</translation>
    </message>
    <message>
        <source>Indexing words</source>
        <translation>単語の索引を作成中</translation>
    </message>
    <message>
        <source>Install FedCliMask again.</source>
        <extracomment>{}{}{}{}: a language&apos;s words are missing or damaged. Install FedCliMask again.</extracomment>
        <translation>FedCliMaskを再インストールしてください。</translation>
    </message>
    <message>
        <source>Install the same release on both computers.</source>
        <extracomment>The study&apos;s public knowledge differs from this site&apos;s. Install the same release on both computers.</extracomment>
        <translation>両方のコンピューターに同じリリースをインストールしてください。</translation>
    </message>
    <message>
        <source>Inventing patients</source>
        <translation>架空の患者を生成中</translation>
    </message>
    <message>
        <source>Inventing the patients again</source>
        <translation>架空の患者を再生成中</translation>
    </message>
    <message>
        <source>Invite another to evaluate it.</source>
        <extracomment>Every site of the federation trained this model. Invite another to evaluate it.</extracomment>
        <translation>評価には別の拠点を招待してください。</translation>
    </message>
    <message>
        <source>Is it DINOv2, or a DenseNet, ResNet-18 or ResNet-34 from timm?</source>
        <extracomment>the weights lack {}. Is it DINOv2, or a DenseNet, ResNet-18 or ResNet-34 from timm?</extracomment>
        <translation>DINOv2か、timmのDenseNet、ResNet-18、ResNet-34であるか確認してください。</translation>
    </message>
    <message>
        <source>Is it a model for token classification?</source>
        <extracomment>{}: the weights lack {}. Is it a model for token classification?</extracomment>
        <translation>トークン分類用のモデルであるか確認してください。</translation>
    </message>
    <message>
        <source>Is it an OBO file?</source>
        <extracomment>{}: no [Term] with an id and a name. Is it an OBO file?</extracomment>
        <translation>OBOファイルであるか確認してください。</translation>
    </message>
    <message>
        <source>It cancels a document or an order.</source>
        <translation>文書またはオーダーを取り消すものです。</translation>
    </message>
    <message>
        <source>It cannot be approved.</source>
        <extracomment>This note is not in English, German or Japanese, so its identifiers cannot be found. It cannot be approved.</extracomment>
        <translation>承認できません。</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <extracomment>The workspace has no trial named &quot;{}&quot;. It has {}{}.</extracomment>
        <translation>あるのは%1です。</translation>
    </message>
    <message>
        <source>It has an uncertain finding.</source>
        <translation>不確実な所見があります。</translation>
    </message>
    <message>
        <source>It has column names but no rows.</source>
        <translation>列名はありますが、行がありません。</translation>
    </message>
    <message>
        <source>It has more than %1 DICOM items, which is the limit.</source>
        <translation>DICOMの項目が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>It has more than %1 million pixels, which is the limit.</source>
        <translation>画素数が上限の%1メガピクセルを超えています。</translation>
    </message>
    <message>
        <source>It has no eligibilityCriteria.</source>
        <extracomment>It has no eligibilityCriteria. Download the study with all its fields.</extracomment>
        <translation>eligibilityCriteriaがありません。</translation>
    </message>
    <message>
        <source>It has no notes.</source>
        <extracomment>It has no notes. Its patients&apos; names are removed from theirs.</extracomment>
        <translation>記録が含まれていません。</translation>
    </message>
    <message>
        <source>It has no text.</source>
        <translation>テキストがありません。</translation>
    </message>
    <message>
        <source>It has several frames, and a radiograph has one.</source>
        <translation>フレームが複数ありますが、X線画像のフレームは1つです。</translation>
    </message>
    <message>
        <source>It has yet to pin the fingerprint of %1.</source>
        <translation>%1のフィンガープリントがまだ登録されていません。</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>収録されているもの：%1。</translation>
    </message>
    <message>
        <source>It holds FHIR resources, but no note.</source>
        <translation>FHIRリソースはありますが、記録が含まれていません。</translation>
    </message>
    <message>
        <source>It holds no HL7 message.</source>
        <translation>HL7メッセージが含まれていません。</translation>
    </message>
    <message>
        <source>It holds no picture.</source>
        <translation>画像が含まれていません。</translation>
    </message>
    <message>
        <source>It is DICOM with JPEG 2000, which is not read.</source>
        <extracomment>It is DICOM with JPEG 2000, which is not read. Convert it first, as gdcmconv does. Its option is --raw.</extracomment>
        <translation>JPEG 2000を使ったDICOMのため、読み込めません。</translation>
    </message>
    <message>
        <source>It is a CMYK JPEG file, made for printing.</source>
        <extracomment>It is a CMYK JPEG file, made for printing. Save it in grey or RGB.</extracomment>
        <translation>印刷用のCMYKのJPEGファイルです。</translation>
    </message>
    <message>
        <source>It is a DICOM file without a picture.</source>
        <translation>画像のないDICOMファイルです。</translation>
    </message>
    <message>
        <source>It is a damaged DICOM file, or is cut short.</source>
        <translation>DICOMファイルが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>It is a damaged JPEG file, or is cut short.</source>
        <translation>JPEGファイルが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>It is a damaged PNG file, or is cut short.</source>
        <translation>PNGファイルが破損しているか、途中で切れています。</translation>
    </message>
    <message>
        <source>It is already charged.</source>
        <translation>すでに計上済みです。</translation>
    </message>
    <message>
        <source>It is damaged, has a password, or is not what its name says.</source>
        <translation>破損しているか、パスワードが設定されているか、名前が示す形式ではありません。</translation>
    </message>
    <message>
        <source>It is deflated DICOM, which is not read.</source>
        <extracomment>It is deflated DICOM, which is not read. Convert it first, as dcmconv +te does.</extracomment>
        <translation>Deflate圧縮されたDICOMのため、読み込めません。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>空です。</translation>
    </message>
    <message>
        <source>It is in Word&apos;s format from before 2007.</source>
        <extracomment>It is in Word&apos;s format from before 2007. Save it as .docx or PDF.</extracomment>
        <translation>Word 2007より前の形式です。</translation>
    </message>
    <message>
        <source>It is in a format that this version cannot read.</source>
        <translation>このバージョンでは読み込めない形式です。</translation>
    </message>
    <message>
        <source>It is marked as entered in error, or cancelled.</source>
        <translation>誤入力または取り消しとされています。</translation>
    </message>
    <message>
        <source>It is marked as entered in error, or deleted.</source>
        <translation>誤入力または削除済みとされています。</translation>
    </message>
    <message>
        <source>It is marked as withdrawn.</source>
        <translation>撤回済みとされています。</translation>
    </message>
    <message>
        <source>It is not a CDA document, and other XML is not read.</source>
        <translation>CDA文書ではありません。それ以外のXMLは読み込みません。</translation>
    </message>
    <message>
        <source>It is not a PNG, JPEG or DICOM file.</source>
        <translation>PNG、JPEG、DICOMのいずれのファイルでもありません。</translation>
    </message>
    <message>
        <source>It is not a text file.</source>
        <translation>テキストファイルではありません。</translation>
    </message>
    <message>
        <source>It is not an Excel workbook, despite its name.</source>
        <extracomment>It is not an Excel workbook, despite its name. Open it and save it as .xlsx.</extracomment>
        <translation>名前に反して、Excelブックではありません。</translation>
    </message>
    <message>
        <source>It knows %1, and answers in %2 ms.</source>
        <translation>%1を認識しており、%2 msで応答します。</translation>
    </message>
    <message>
        <source>It may be of an earlier version.</source>
        <extracomment>The hub does not know this request. It may be of an earlier version.</extracomment>
        <translation>古いバージョンの可能性があります。</translation>
    </message>
    <message>
        <source>It may not allow that port, or the hub may be down.</source>
        <extracomment>The proxy {} does not connect to {}. It may not allow that port, or the hub may be down.</extracomment>
        <translation>プロキシがそのポートを許可していないか、ハブが停止している可能性があります。</translation>
    </message>
    <message>
        <source>It met an error, which its own log names.</source>
        <translation>エラーが発生しました。内容は相手側のログに記録されています。</translation>
    </message>
    <message>
        <source>It must be something that happens on a day, such as had &quot;stroke&quot;, had admission, died or HbA1c &gt; 9 %, or several of those joined by &quot;or&quot;, with no time limit.</source>
        <translation>had &quot;stroke&quot;、had admission、died、HbA1c &gt; 9 % のように特定の日に起こる事柄か、それらを「or」でつないだものを、期間の制限なしで指定してください。</translation>
    </message>
    <message>
        <source>It names no file.</source>
        <translation>ファイルが指定されていません。</translation>
    </message>
    <message>
        <source>It was left out.</source>
        <translation>除外されました。</translation>
    </message>
    <message>
        <source>Its DICOM picture is damaged, or is compressed in a way that is not read.</source>
        <translation>DICOMの画像が破損しているか、読み込めない方式で圧縮されています。</translation>
    </message>
    <message>
        <source>Its address has changed: ask for a new invitation.</source>
        <extracomment>The hub&apos;s certificate is for {}, not for {}. Its address has changed: ask for a new invitation.</extracomment>
        <translation>アドレスが変わっています。新しい招待状を依頼してください。</translation>
    </message>
    <message>
        <source>Its answer was not valid.</source>
        <translation>応答が正しくありませんでした。</translation>
    </message>
    <message>
        <source>Its attachment cannot be read:</source>
        <translation>添付ファイルを読み取れません：</translation>
    </message>
    <message>
        <source>Its attachment is MIME, but has no part.</source>
        <translation>添付ファイルはMIMEですが、パートがありません。</translation>
    </message>
    <message>
        <source>Its attachment is XML or JSON, but not a CDA document.</source>
        <translation>添付ファイルはXMLまたはJSONですが、CDA文書ではありません。</translation>
    </message>
    <message>
        <source>Its attachment is compressed.</source>
        <translation>添付ファイルが圧縮されています。</translation>
    </message>
    <message>
        <source>Its attachment is empty.</source>
        <translation>添付ファイルが空です。</translation>
    </message>
    <message>
        <source>Its attachment is in another file, to which it only refers.</source>
        <translation>添付ファイルは別のファイルにあり、参照されているだけです。</translation>
    </message>
    <message>
        <source>Its attachment is neither text, nor a letter or a scan in a format that is read.</source>
        <translation>添付ファイルは、テキストでも、読み込める形式の書簡やスキャンでもありません。</translation>
    </message>
    <message>
        <source>Its attachment is not valid Base64.</source>
        <translation>添付ファイルが有効なBase64ではありません。</translation>
    </message>
    <message>
        <source>Its first answer was not valid.</source>
        <translation>最初の応答が正しくありませんでした。</translation>
    </message>
    <message>
        <source>Its ledger does not allow this: its budget is too short, or its officer has something to confirm.</source>
        <translation>その拠点の台帳では許可されません。予算が足りないか、責任者の確認が必要な事項があります。</translation>
    </message>
    <message>
        <source>Its ledger must be reconciled.</source>
        <translation>その拠点の台帳の照合が必要です。</translation>
    </message>
    <message>
        <source>Its patient&apos;s id is not in the character set that it declares.</source>
        <translation>患者IDが、宣言された文字セットで書かれていません。</translation>
    </message>
    <message>
        <source>Its patients&apos; names are removed from theirs.</source>
        <extracomment>It has no notes. Its patients&apos; names are removed from theirs.</extracomment>
        <translation>ここに載っている患者の氏名は、その患者の記録から除去されます。</translation>
    </message>
    <message>
        <source>Its privacy officer has declined.</source>
        <translation>その拠点のプライバシー責任者が辞退しました。</translation>
    </message>
    <message>
        <source>Its text is in another file, to which it only refers.</source>
        <translation>本文は別のファイルにあり、参照されているだけです。</translation>
    </message>
    <message>
        <source>Its text is struck out.</source>
        <translation>本文に取り消し線が引かれています。</translation>
    </message>
    <message>
        <source>Its type must be inclusion or exclusion.</source>
        <translation>種類はinclusionまたはexclusionである必要があります。</translation>
    </message>
    <message>
        <source>Its ε is not that of the others.</source>
        <translation>εが他の拠点と異なります。</translation>
    </message>
    <message>
        <source>Its ε relies on the noise of %1 sites, and the policy allows %2.</source>
        <translation>そのεは%1拠点のノイズを前提としていますが、方針で許可されているのは%2です。</translation>
    </message>
    <message>
        <source>Join again with a new invitation.</source>
        <extracomment>{}{}{}{}: the file is damaged. Join again with a new invitation.</extracomment>
        <translation>新しい招待状で参加し直してください。</translation>
    </message>
    <message>
        <source>Keep it below 1 over the patients.</source>
        <extracomment>The allowance δ beyond ε. Keep it below 1 over the patients.</extracomment>
        <translation>患者数の逆数より小さくしてください。</translation>
    </message>
    <message>
        <source>LICENSE</source>
        <translation>免許番号</translation>
    </message>
    <message>
        <source>LOCATION</source>
        <translation>地名</translation>
    </message>
    <message>
        <source>Launch it again from a later version.</source>
        <extracomment>The study is from FedCliMask 0.1.0, whose ε did not hold. Launch it again from a later version.</extracomment>
        <translation>より新しいバージョンから開始し直してください。</translation>
    </message>
    <message>
        <source>Launch it again from this version.</source>
        <extracomment>The study does not state its {}. Launch it again from this version.</extracomment>
        <translation>このバージョンから開始し直してください。</translation>
    </message>
    <message>
        <source>Leave its federation first.</source>
        <extracomment>This workspace is the site of another hospital. Leave its federation first.</extracomment>
        <translation>先にその連合から脱退してください。</translation>
    </message>
    <message>
        <source>Leave that federation first.</source>
        <extracomment>This workspace belongs to {}. Leave that federation first.</extracomment>
        <translation>先にその連合から脱退してください。</translation>
    </message>
    <message>
        <source>Less is more private.</source>
        <extracomment>The privacy budget ε of the whole study. Less is more private.</extracomment>
        <translation>小さいほど保護が強くなります。</translation>
    </message>
    <message>
        <source>Let another officer open the workspace.</source>
        <extracomment>Nobody can remove themselves. Let another officer open the workspace.</extracomment>
        <translation>別の責任者にワークスペースを開いてもらってください。</translation>
    </message>
    <message>
        <source>Lifting rare concepts</source>
        <translation>まれな概念を一般化中</translation>
    </message>
    <message>
        <source>Likely, once the model is adapted here.</source>
        <translation>モデルを当院に適応させれば、見込みがあります。</translation>
    </message>
    <message>
        <source>Linking UMLS concepts</source>
        <translation>UMLSの概念を対応付け中</translation>
    </message>
    <message>
        <source>List only their ids.</source>
        <extracomment>{}{}{}: it has a column that says who has opted out, so it is unclear whom to take off the list. List only their ids.</extracomment>
        <translation>対象者のIDだけを記載してください。</translation>
    </message>
    <message>
        <source>Listing terms</source>
        <translation>用語を列挙中</translation>
    </message>
    <message>
        <source>Loading the tagger</source>
        <translation>タガーを読み込み中</translation>
    </message>
    <message>
        <source>Longer notes score lower.</source>
        <extracomment>The share of a note&apos;s words that are distinct (type-token ratio). Longer notes score lower.</extracomment>
        <translation>長い記録ほど低くなります。</translation>
    </message>
    <message>
        <source>Looking at the images, once</source>
        <translation>画像の特徴量を計算中（初回のみ）</translation>
    </message>
    <message>
        <source>Looking for patients&apos; names</source>
        <translation>患者の氏名を検索中</translation>
    </message>
    <message>
        <source>Lower it to %1 or less.</source>
        <extracomment>ε = {} is weak: it does not rule out an attack that tells almost surely whether a patient took part. Lower it to {} or less.</extracomment>
        <translation>%1以下に下げてください。</translation>
    </message>
    <message>
        <source>Lower the level, or use word features.</source>
        <extracomment>At level 3 every concept is a placeholder, so a model over concepts will learn almost nothing. Lower the level, or use word features.</extracomment>
        <translation>レベルを下げるか、単語の特徴量を使ってください。</translation>
    </message>
    <message>
        <source>Lower the target, or add patients.</source>
        <extracomment>No setting reaches an AUROC of {}. Lower the target, or add patients.</extracomment>
        <translation>目標を下げるか、患者を増やしてください。</translation>
    </message>
    <message>
        <source>MARKER</source>
        <translation>マーカー</translation>
    </message>
    <message>
        <source>MEDICAL_TERM</source>
        <translation>医学用語</translation>
    </message>
    <message>
        <source>MRCONSO.RRF</source>
        <translation>MRCONSO.RRF</translation>
    </message>
    <message>
        <source>MRN</source>
        <translation>診療録番号</translation>
    </message>
    <message>
        <source>MRSTY.RRF</source>
        <translation>MRSTY.RRF</translation>
    </message>
    <message>
        <source>Make someone else one first.</source>
        <extracomment>A workspace needs an officer. Make someone else one first.</extracomment>
        <translation>先に別の人を責任者にしてください。</translation>
    </message>
    <message>
        <source>Masking level %1 is below the policy&apos;s %2.</source>
        <translation>マスキングレベル%1は、方針の%2を下回っています。</translation>
    </message>
    <message>
        <source>Measuring residual risk</source>
        <translation>残存リスクを測定中</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>氏名</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <extracomment>{}{}{}{}: cannot be written. Name a file in a folder that exists.</extracomment>
        <translation>存在するフォルダー内のファイルを指定してください。</translation>
    </message>
    <message>
        <source>Name a new file, and one is made.</source>
        <extracomment>{}: a key needs at least {} characters. Name a new file, and one is made.</extracomment>
        <translation>新しいファイル名を指定すると、鍵が作成されます。</translation>
    </message>
    <message>
        <source>Name the authority, or give another of the patient&apos;s ids.</source>
        <extracomment>That id is in use for more than one person, from: {}. Name the authority, or give another of the patient&apos;s ids.</extracomment>
        <translation>IDの発行機関を指定するか、その患者の別のIDを指定してください。</translation>
    </message>
    <message>
        <source>Name the hospital of this import, or give the table a column of hospitals.</source>
        <extracomment>Some coded facts name no hospital, and their patient&apos;s id is in use at several. Name the hospital of this import, or give the table a column of hospitals.</extracomment>
        <translation>このインポートの病院を指定するか、表に病院の列を追加してください。</translation>
    </message>
    <message>
        <source>Name the hospital.</source>
        <extracomment>That id is in use at {}, perhaps for different people. Name the hospital.</extracomment>
        <translation>病院を指定してください。</translation>
    </message>
    <message>
        <source>Name the hospitals to count.</source>
        <extracomment>{} Name the hospitals to count. Nothing was spent.</extracomment>
        <translation>集計する病院を指定してください。</translation>
    </message>
    <message>
        <source>Name the labels in the study.</source>
        <extracomment>No label is common enough to be named at this ε. Finding that out has cost ε = {}, and nothing else was released. Name the labels in the study.</extracomment>
        <translation>研究でラベルを指定してください。</translation>
    </message>
    <message>
        <source>Name the ones to predict.</source>
        <extracomment>The {}s have more than {} labels. Name the ones to predict.</extracomment>
        <translation>予測するラベルを指定してください。</translation>
    </message>
    <message>
        <source>No %1 has a label, so there is nothing to predict.</source>
        <extracomment>No {} has a label, so there is nothing to predict. Import the {}s with a column of labels.</extracomment>
        <translation>ラベルの付いた%1がないため、予測する対象がありません。</translation>
    </message>
    <message>
        <source>No %1 has the label &quot;%2&quot;, and nothing was spent.</source>
        <extracomment>No {} has the label &quot;{}&quot;, and nothing was spent. To drop it would tell others that no patient has it. If the study does mean that label, run it with --allow-absent-labels.</extracomment>
        <translation>ラベル「%2」の付いた%1はありません。予算は消費していません。</translation>
    </message>
    <message>
        <source>No %1 has the label &quot;%2&quot;.</source>
        <extracomment>No {} has the label &quot;{}&quot;. The labels are: {}.</extracomment>
        <translation>ラベル「%2」の付いた%1はありません。</translation>
    </message>
    <message>
        <source>No approval can make it run.</source>
        <translation>承認しても実行できません。</translation>
    </message>
    <message>
        <source>No criteria were found.</source>
        <extracomment>No criteria were found. Write &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line, and then one criterion on each line.</extracomment>
        <translation>基準が見つかりませんでした。</translation>
    </message>
    <message>
        <source>No file of criteria was found there.</source>
        <translation>そこに基準のファイルは見つかりませんでした。</translation>
    </message>
    <message>
        <source>No hospital can answer, and nothing was spent.</source>
        <translation>回答できる病院がありません。予算は消費していません。</translation>
    </message>
    <message>
        <source>No hospital is called &quot;%1&quot;.</source>
        <extracomment>No hospital is called &quot;{}&quot;. The workspace has: {}.</extracomment>
        <translation>「%1」という名前の病院はありません。</translation>
    </message>
    <message>
        <source>No label is common enough to be named at this ε.</source>
        <extracomment>No label is common enough to be named at this ε. Finding that out has cost ε = {}, and nothing else was released. Name the labels in the study.</extracomment>
        <translation>このεで名前を出せるほど頻度の高いラベルはありません。</translation>
    </message>
    <message>
        <source>No note can be exported at level %1: %2.</source>
        <translation>レベル%1でエクスポートできる記録はありません：%2。</translation>
    </message>
    <message>
        <source>No note or image.</source>
        <translation>記録や画像は含まれません。</translation>
    </message>
    <message>
        <source>No patient has that id.</source>
        <translation>そのIDの患者はいません。</translation>
    </message>
    <message>
        <source>No patient here has the label %1.</source>
        <extracomment>No patient here has the label {}. If this hospital does record it, approve with --allow-absent-labels: to decline for that reason would tell others that nobody has it.</extracomment>
        <translation>ラベル%1を持つ患者がいません。</translation>
    </message>
    <message>
        <source>No patient is in the study&apos;s cohort, with a known outcome if it has one.</source>
        <translation>研究のコホートに該当する患者（アウトカムがある研究では、それが判明している患者）がいません。</translation>
    </message>
    <message>
        <source>No patient of the cohort has the outcome within the horizon, so there is nothing to predict.</source>
        <translation>観察期間内にアウトカムが発生した患者がコホートにいないため、予測する対象がありません。</translation>
    </message>
    <message>
        <source>No patient who can be screened has that id.</source>
        <extracomment>No patient who can be screened has that id. They may have opted out.</extracomment>
        <translation>スクリーニングできる患者に、そのIDの人はいません。</translation>
    </message>
    <message>
        <source>No record in these files has any of the model&apos;s labels: %1.</source>
        <translation>これらのファイルには、モデルのラベルが付いた記録が1つもありません：%1。</translation>
    </message>
    <message>
        <source>No release is noised.</source>
        <translation>ノイズを加えた送出値はありません。</translation>
    </message>
    <message>
        <source>No setting reaches an AUROC of %1.</source>
        <extracomment>No setting reaches an AUROC of {}. Lower the target, or add patients.</extracomment>
        <translation>AUROC %1に届く設定はありません。</translation>
    </message>
    <message>
        <source>No site has evaluated the model.</source>
        <translation>モデルを評価した拠点はありません。</translation>
    </message>
    <message>
        <source>No site has joined the federation yet.</source>
        <translation>連合に参加した拠点はまだありません。</translation>
    </message>
    <message>
        <source>No study that this site was offered has that hash.</source>
        <extracomment>No study that this site was offered has that hash. Give all {} digits that `site requests` shows.</extracomment>
        <translation>この拠点に提案された研究に、そのハッシュのものはありません。</translation>
    </message>
    <message>
        <source>Nobody can remove themselves.</source>
        <extracomment>Nobody can remove themselves. Let another officer open the workspace.</extracomment>
        <translation>自分自身は削除できません。</translation>
    </message>
    <message>
        <source>Nobody has been confirmed, so there is no list to export.</source>
        <translation>確定した人がいないため、エクスポートするリストがありません。</translation>
    </message>
    <message>
        <source>Nobody in this workspace is called &quot;%1&quot;.</source>
        <translation>このワークスペースに「%1」という名前の利用者はいません。</translation>
    </message>
    <message>
        <source>Noise cannot be drawn, because OpenSSL&apos;s ChaCha20 is not available.</source>
        <translation>OpenSSLのChaCha20を使用できないため、ノイズを生成できません。</translation>
    </message>
    <message>
        <source>Nothing can be spent or approved until the privacy officer reconciles its ledger.</source>
        <translation>プライバシー責任者が台帳を照合するまで、予算の消費も承認もできません。</translation>
    </message>
    <message>
        <source>Nothing is trained.</source>
        <extracomment>How a given model scores all the patients here, by label. Nothing is trained.</extracomment>
        <translation>学習は行いません。</translation>
    </message>
    <message>
        <source>Nothing listens at %1.</source>
        <extracomment>Nothing listens at {}. The hub is not running, or listens only on its own computer.</extracomment>
        <translation>%1で接続を待ち受けているものがありません。</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <extracomment>A trial named &quot;{}&quot; is already here, with other criteria. Rename, replace or remove it first. Nothing was added.</extracomment>
        <translation>何も追加していません。</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <extracomment>{}, row {}: it holds more than an id. Put names in a column of their own, under a header with patient_id. Nothing was changed.</extracomment>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>Nothing was released.</source>
        <extracomment>Hospitals&apos; names leave with the results, and these came from the records of fewer than {} patients: {}. If they are not hospitals, erase that import and import it again, naming the hospital. If they are, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --hospital-names`. Nothing was released.</extracomment>
        <translation>何も送り出していません。</translation>
    </message>
    <message>
        <source>Nothing was released: %1.</source>
        <translation>何も送り出していません：%1。</translation>
    </message>
    <message>
        <source>Nothing was spent.</source>
        <extracomment>Some patient ids occur at several hospitals. Such a person is protected at the stated ε only by patient-level privacy at a sampling rate of 1. Use those or, if they are other people, confirm that each hospital has ids of its own. Nothing was spent.</extracomment>
        <translation>予算は消費していません。</translation>
    </message>
    <message>
        <source>Numbers are not words.</source>
        <extracomment>The mean length of a note. Numbers are not words.</extracomment>
        <translation>数値は語に含めません。</translation>
    </message>
    <message>
        <source>OCCUPATION</source>
        <translation>職業</translation>
    </message>
    <message>
        <source>OMOP&apos;s concepts</source>
        <translation>OMOPの概念</translation>
    </message>
    <message>
        <source>ORIENTATION</source>
        <translation>性的指向</translation>
    </message>
    <message>
        <source>OTHER_LANGUAGE</source>
        <translation>その他の言語</translation>
    </message>
    <message>
        <source>One of its results is in another file, to which it only refers.</source>
        <translation>結果の1つは別のファイルにあり、参照されているだけです。</translation>
    </message>
    <message>
        <source>One of its results is marked as wrong or deleted, or has been replaced.</source>
        <translation>結果の1つが誤りまたは削除済みとされているか、置き換えられています。</translation>
    </message>
    <message>
        <source>One that was adapted has seen them all.</source>
        <extracomment>The model does not say which patients were held out. One that was adapted has seen them all.</extracomment>
        <translation>適応済みのモデルは全患者を使っています。</translation>
    </message>
    <message>
        <source>Only MDM and ORU messages hold notes.</source>
        <translation>記録を含むのは、MDMとORUのメッセージだけです。</translation>
    </message>
    <message>
        <source>Only a linear model of concepts has a weight for each concept.</source>
        <extracomment>Only a linear model of concepts has a weight for each concept. This one reads words or images, or has a hidden layer.</extracomment>
        <translation>概念ごとの重みがあるのは、概念の線形モデルだけです。</translation>
    </message>
    <message>
        <source>Only a model that ε covers may be sent to other sites, and that run&apos;s is not covered.</source>
        <translation>他の拠点に送れるのはεの対象となるモデルだけですが、その実行のモデルは対象外です。</translation>
    </message>
    <message>
        <source>Only a researcher or an officer may run a study.</source>
        <extracomment>{} is a reviewer here. Only a researcher or an officer may run a study.</extracomment>
        <translation>研究を実行できるのは、研究者と責任者だけです。</translation>
    </message>
    <message>
        <source>Only a reviewer or an officer may read or review patients&apos; records.</source>
        <extracomment>{} is a researcher here. Only a reviewer or an officer may read or review patients&apos; records.</extracomment>
        <translation>患者の記録を閲覧または確認できるのは、確認担当者と責任者だけです。</translation>
    </message>
    <message>
        <source>Only a run without privacy reaches an AUROC of %1.</source>
        <extracomment>Only a run without privacy reaches an AUROC of {}. Lower the target, or add patients.</extracomment>
        <translation>AUROC %1に届くのは保護なしの実行だけです。</translation>
    </message>
    <message>
        <source>Only a study that trains names a cohort among its settings.</source>
        <translation>設定でコホートを指定できるのは、学習を行う研究だけです。</translation>
    </message>
    <message>
        <source>Only the demo knows who is truly eligible.</source>
        <extracomment>Only the demo knows who is truly eligible. `fedclimask demo` makes one.</extracomment>
        <translation>本当に適格な患者がわかっているのは、デモだけです。</translation>
    </message>
    <message>
        <source>Only the patients who meet this rule, on their index date if there is one.</source>
        <translation>このルールを満たす患者だけを対象にします。起点日がある場合は、その日で判定します。</translation>
    </message>
    <message>
        <source>Only training can be relayed.</source>
        <translation>中継できるのは学習だけです。</translation>
    </message>
    <message>
        <source>Open it again.</source>
        <extracomment>{}: the {} has been moved, replaced or encrypted meanwhile. Open it again.</extracomment>
        <translation>開き直してください。</translation>
    </message>
    <message>
        <source>Open it and save it again.</source>
        <extracomment>a part of it is missing. Open it and save it again.</extracomment>
        <translation>開いて保存し直してください。</translation>
    </message>
    <message>
        <source>Open it and save it as .xlsx.</source>
        <extracomment>It is not an Excel workbook, despite its name. Open it and save it as .xlsx.</extracomment>
        <translation>開いて.xlsx形式で保存してください。</translation>
    </message>
    <message>
        <source>Open the workspace again.</source>
        <extracomment>Another program has changed this workspace&apos;s vocabulary. Open the workspace again.</extracomment>
        <translation>ワークスペースを開き直してください。</translation>
    </message>
    <message>
        <source>Or share the noise with secure sum.</source>
        <translation>または、秘匿集計でノイズを分担してください。</translation>
    </message>
    <message>
        <source>Or, if no two of them are of the same person, confirm that on the Privacy page.</source>
        <extracomment>Some {}s from {} have no patient id, so ε would protect a {} and not a person. Erase that import and import it again, naming the column of patient ids. Or, if no two of them are of the same person, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --each-{}-a-patient`. Nothing was spent.</extracomment>
        <translation>または、すべて別々の人のものであれば、「プライバシー」ページでその旨を確認してください。</translation>
    </message>
    <message>
        <source>Other formats can run code, and are not read: save the model again with transformers.</source>
        <extracomment>{}{}{}{}: there is no model.safetensors. Other formats can run code, and are not read: save the model again with transformers.</extracomment>
        <translation>他の形式はコードを実行できるため、読み込みません。transformersでモデルを保存し直してください。</translation>
    </message>
    <message>
        <source>PHONE</source>
        <translation>電話番号</translation>
    </message>
    <message>
        <source>Pairs can be counted of at most %1 rows.</source>
        <translation>ペアを集計できるのは%1行までです。</translation>
    </message>
    <message>
        <source>Patient-level privacy protects each patient at the same ε with far less noise.</source>
        <extracomment>Update-level privacy adds noise as large as a site&apos;s whole update, so with a few sites the model will learn nothing. Patient-level privacy protects each patient at the same ε with far less noise.</extracomment>
        <translation>患者単位の保護なら、同じεではるかに少ないノイズで各患者を守れます。</translation>
    </message>
    <message>
        <source>Plans, bills and summaries are not read.</source>
        <translation>計画、請求、サマリーは読み込みません。</translation>
    </message>
    <message>
        <source>Preparing the sites</source>
        <translation>拠点を準備中</translation>
    </message>
    <message>
        <source>Profiling hospitals</source>
        <translation>病院のプロファイルを作成中</translation>
    </message>
    <message>
        <source>Put &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line above them.</source>
        <extracomment>There are criteria before any heading. Put &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line above them.</extracomment>
        <translation>その上の行に「Inclusion Criteria:」または「Exclusion Criteria:」と書いてください。</translation>
    </message>
    <message>
        <source>Put a semicolon between links.</source>
        <extracomment>{} is set twice. Put a semicolon between links.</extracomment>
        <translation>回線の間はセミコロンで区切ってください。</translation>
    </message>
    <message>
        <source>Put it back.</source>
        <extracomment>{}: its vocabulary, {}, is missing. Put it back. Or run `fedclimask vocabulary use`.</extracomment>
        <translation>元の場所に戻してください。</translation>
    </message>
    <message>
        <source>Put names in a column of their own, under a header with patient_id.</source>
        <extracomment>{}, row {}: it holds more than an id. Put names in a column of their own, under a header with patient_id. Nothing was changed.</extracomment>
        <translation>氏名は別の列に入れ、patient_idを含むヘッダーを付けてください。</translation>
    </message>
    <message>
        <source>Raise the rate or the number of steps.</source>
        <extracomment>At this sampling rate, many patients will be in no step at all. Raise the rate or the number of steps.</extracomment>
        <translation>抽出率かステップ数を上げてください。</translation>
    </message>
    <message>
        <source>Raise ε to %1 or add patients.</source>
        <translation>εを%1に上げるか、患者を追加してください。</translation>
    </message>
    <message>
        <source>Reading MONDO</source>
        <translation>MONDOを読み込み中</translation>
    </message>
    <message>
        <source>Reading MeSH</source>
        <translation>MeSHを読み込み中</translation>
    </message>
    <message>
        <source>Reading coded facts</source>
        <translation>コード化データを読み込み中</translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation>画像を読み込み中</translation>
    </message>
    <message>
        <source>Reading notes</source>
        <translation>記録を読み込み中</translation>
    </message>
    <message>
        <source>Reading the cohort</source>
        <translation>コホートを読み込み中</translation>
    </message>
    <message>
        <source>Reading the list of images</source>
        <translation>画像の一覧を読み込み中</translation>
    </message>
    <message>
        <source>Reading the names of concepts, once</source>
        <translation>概念の名称を読み込み中（初回のみ）</translation>
    </message>
    <message>
        <source>Reading word lists</source>
        <translation>単語リストを読み込み中</translation>
    </message>
    <message>
        <source>Real run</source>
        <translation>本番実行</translation>
    </message>
    <message>
        <source>Rehearsal</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>Rehearsing</source>
        <translation>リハーサル中</translation>
    </message>
    <message>
        <source>Rename one of them.</source>
        <extracomment>The label &quot;{}&quot; fits more than one trial. Rename one of them.</extracomment>
        <translation>どれかの名前を変更してください。</translation>
    </message>
    <message>
        <source>Rename the others.</source>
        <extracomment>{}: more than one column is called &quot;{}&quot;. Rename the others.</extracomment>
        <translation>他の列の名前を変更してください。</translation>
    </message>
    <message>
        <source>Rename, replace or remove it first.</source>
        <extracomment>A trial named &quot;{}&quot; is already here, with other criteria. Rename, replace or remove it first. Nothing was added.</extracomment>
        <translation>先に名前を変更するか、置き換えるか、削除してください。</translation>
    </message>
    <message>
        <source>Restore a backup of it.</source>
        <extracomment>{}: the {} is damaged. Restore a backup of it.</extracomment>
        <translation>バックアップから復元してください。</translation>
    </message>
    <message>
        <source>Rewriting the file</source>
        <translation>ファイルを書き直し中</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>%1行目：%2</translation>
    </message>
    <message>
        <source>Run %1 does not predict &quot;%2&quot;.</source>
        <translation>実行%1は「%2」を予測しません。</translation>
    </message>
    <message>
        <source>Run %1 has ended.</source>
        <translation>実行%1は終了しています。</translation>
    </message>
    <message>
        <source>Run %1 has no model.</source>
        <translation>実行%1にはモデルがありません。</translation>
    </message>
    <message>
        <source>Run %1 has not ended.</source>
        <translation>実行%1は終了していません。</translation>
    </message>
    <message>
        <source>SCORE</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>SSN</source>
        <translation>社会保障番号</translation>
    </message>
    <message>
        <source>STAGE</source>
        <translation>病期</translation>
    </message>
    <message>
        <source>STRENGTH</source>
        <translation>含量</translation>
    </message>
    <message>
        <source>Save it again as .xlsx.</source>
        <extracomment>it is not an Excel workbook, or a part of it is missing. Save it again as .xlsx.</extracomment>
        <translation>.xlsx形式で保存し直してください。</translation>
    </message>
    <message>
        <source>Save it as .docx or PDF.</source>
        <extracomment>It is in Word&apos;s format from before 2007. Save it as .docx or PDF.</extracomment>
        <translation>.docxまたはPDF形式で保存してください。</translation>
    </message>
    <message>
        <source>Save it in grey or RGB.</source>
        <extracomment>It is a CMYK JPEG file, made for printing. Save it in grey or RGB.</extracomment>
        <translation>グレースケールまたはRGBで保存してください。</translation>
    </message>
    <message>
        <source>Save it to a file first.</source>
        <extracomment>{}{}{}{}{}{}: this input has to be read twice. Save it to a file first.</extracomment>
        <translation>先にファイルに保存してください。</translation>
    </message>
    <message>
        <source>Save it without one.</source>
        <extracomment>the PDF has a password. Save it without one.</extracomment>
        <translation>パスワードなしで保存してください。</translation>
    </message>
    <message>
        <source>Say which hospital it is for, or add a hospital column.</source>
        <extracomment>at two hospitals. Say which hospital it is for, or add a hospital column.</extracomment>
        <translation>どの病院のものかを指定するか、病院の列を追加してください。</translation>
    </message>
    <message>
        <source>Say which is meant: %1 or %2.</source>
        <translation>%1と%2のどちらの意味かを指定してください。</translation>
    </message>
    <message>
        <source>Say which on the Privacy page.</source>
        <extracomment>Some ids are in use at several hospitals, and the answer depends on whether each is one person. Say which on the Privacy page. Or use `fedclimask confirm WORKSPACE --shared-ids one-person` or `other-people`. Nothing was spent.</extracomment>
        <translation>「プライバシー」ページでどちらかを指定してください。</translation>
    </message>
    <message>
        <source>Say which.</source>
        <extracomment>the dates in column &quot;{}&quot; could have the day or the month first. Say which. Choose with --date-order dmy or --date-order mdy.</extracomment>
        <translation>どちらかを指定してください。</translation>
    </message>
    <message>
        <source>Scanned pages cannot be read: Tesseract&apos;s model for English is missing.</source>
        <translation>スキャンしたページを読み取れません。Tesseractの英語モデルがありません。</translation>
    </message>
    <message>
        <source>Scoring images</source>
        <translation>画像のスコアを計算中</translation>
    </message>
    <message>
        <source>Scoring notes</source>
        <translation>記録をスコアリング中</translation>
    </message>
    <message>
        <source>Screening</source>
        <translation>スクリーニング中</translation>
    </message>
    <message>
        <source>Select some words first.</source>
        <translation>先に語句を選択してください。</translation>
    </message>
    <message>
        <source>Simulated links, which the sites take in turn.</source>
        <extracomment>Simulated links, which the sites take in turn. A link is such as &quot;latency=275ms jitter=75ms bandwidth=20Mbit/s loss=1% drops-after=10 returns-in=5s&quot;.</extracomment>
        <translation>各拠点に順に割り当てる模擬回線です。</translation>
    </message>
    <message>
        <source>Some %1s from %2 have no patient id, so ε would protect a %3 and not a person.</source>
        <extracomment>Some {}s from {} have no patient id, so ε would protect a {} and not a person. Erase that import and import it again, naming the column of patient ids. Or, if no two of them are of the same person, confirm that on the Privacy page. The command is `fedclimask confirm WORKSPACE --each-{}-a-patient`. Nothing was spent.</extracomment>
        <translation>%2の%1の一部に患者IDがないため、εが保護する単位が人ではなく%3になってしまいます。</translation>
    </message>
    <message>
        <source>Some coded facts name no hospital, and their patient&apos;s id is in use at several.</source>
        <extracomment>Some coded facts name no hospital, and their patient&apos;s id is in use at several. Give the table a column of hospitals.</extracomment>
        <translation>病院の指定がないコード化データがあり、その患者IDは複数の病院で使われています。</translation>
    </message>
    <message>
        <source>Some ids are in use at several hospitals, and the answer depends on whether each is one person.</source>
        <extracomment>Some ids are in use at several hospitals, and the answer depends on whether each is one person. Say which on the Privacy page. Or use `fedclimask confirm WORKSPACE --shared-ids one-person` or `other-people`. Nothing was spent.</extracomment>
        <translation>複数の病院で使われているIDがあり、それぞれが同一人物かどうかで結果が変わります。</translation>
    </message>
    <message>
        <source>Some patient ids occur at several hospitals.</source>
        <extracomment>Some patient ids occur at several hospitals. Such a person is protected at the stated ε only by patient-level privacy at a sampling rate of 1. Use those or, if they are other people, confirm that each hospital has ids of its own. Nothing was spent.</extracomment>
        <translation>複数の病院に同じ患者IDがあります。</translation>
    </message>
    <message>
        <source>Some records have no patient id, so each counts as a patient.</source>
        <extracomment>Some records have no patient id, so each counts as a patient. A real run starts only once someone has confirmed that no two of them are of the same person.</extracomment>
        <translation>患者IDのない記録があり、それぞれを1人の患者と数えます。</translation>
    </message>
    <message>
        <source>Someone in this workspace is called %1 already.</source>
        <translation>このワークスペースには、%1という名前の利用者がすでにいます。</translation>
    </message>
    <message>
        <source>Someone who knows every other record, and wrongly accuses 1% of outsiders, recognises at most %1 of the patients who took part, provided that %2 sites add their noise and keep it secret.</source>
        <translation>%2拠点がノイズを加えてそれを秘密に保つ限り、他のすべての記録を知り、非参加者の1%を誤って参加者と判定する人でも、見分けられるのは参加した患者の最大%1です。</translation>
    </message>
    <message>
        <source>Someone who knows every other record, and wrongly accuses 1% of outsiders, recognises at most %1 of the patients who took part.</source>
        <translation>他のすべての記録を知り、非参加者の1%を誤って参加者と判定する人でも、見分けられるのは参加した患者の最大%1です。</translation>
    </message>
    <message>
        <source>Stop one first.</source>
        <extracomment>The hub has {} open runs, which is its limit. Stop one first.</extracomment>
        <translation>先にどれかを停止してください。</translation>
    </message>
    <message>
        <source>Storing coded facts</source>
        <translation>コード化データを保存中</translation>
    </message>
    <message>
        <source>Studies like it that the budget has room for: %1.</source>
        <extracomment>With it, all the studies together let that attacker recognise at most {}. Studies like it that the budget has room for: {}.</extracomment>
        <translation>予算内で行える同様の研究の数：%1。</translation>
    </message>
    <message>
        <source>Such a person is protected at the stated ε only by patient-level privacy at a sampling rate of 1.</source>
        <extracomment>Some patient ids occur at several hospitals. Such a person is protected at the stated ε only by patient-level privacy at a sampling rate of 1. Use those or, if they are other people, confirm that each hospital has ids of its own. Nothing was spent.</extracomment>
        <translation>そのような人が表示どおりのεで保護されるのは、抽出率1の患者単位のプライバシーの場合だけです。</translation>
    </message>
    <message>
        <source>TLS 1.3, with the hub of %1.</source>
        <translation>TLS 1.3で、%1のハブに接続しています。</translation>
    </message>
    <message>
        <source>Text that holds the separator must be in double quotes.</source>
        <extracomment>it has {} cells, but the header names {}. Text that holds the separator must be in double quotes.</extracomment>
        <translation>区切り文字を含むテキストは、二重引用符で囲む必要があります。</translation>
    </message>
    <message>
        <source>That counts what the same patients spent under another name.</source>
        <extracomment>That counts what the same patients spent under another name. If they are other people with the same ids, the privacy officer can say so.</extracomment>
        <translation>これには、同じ患者について別の名前で消費された分も含まれます。</translation>
    </message>
    <message>
        <source>That id is in use at %1, perhaps for different people.</source>
        <extracomment>That id is in use at {}, perhaps for different people. Name the hospital.</extracomment>
        <translation>そのIDは%1で使われており、別人の可能性があります。</translation>
    </message>
    <message>
        <source>That id is in use for more than one person, from: %1.</source>
        <extracomment>That id is in use for more than one person, from: {}. Name the authority, or give another of the patient&apos;s ids.</extracomment>
        <translation>そのIDは複数の人に使われています。発行元：%1。</translation>
    </message>
    <message>
        <source>That is another server, or a proxy that inspects TLS and must let the hub through.</source>
        <extracomment>The certificate at {} is from &quot;{}&quot;, not from this federation. That is another server, or a proxy that inspects TLS and must let the hub through.</extracomment>
        <translation>別のサーバーか、TLSを検査するプロキシです。プロキシの場合は、ハブとの通信をそのまま通す必要があります。</translation>
    </message>
    <message>
        <source>That is for %1s, and %2 is not one.</source>
        <translation>それは%1用の操作で、%2は該当しません。</translation>
    </message>
    <message>
        <source>That is no value of %1, which runs from %2 to %3.</source>
        <translation>%1の値としてありえません。範囲は%2から%3までです。</translation>
    </message>
    <message>
        <source>That is not the present passphrase of anyone here.</source>
        <translation>ここのどの利用者の現在のパスフレーズとも一致しません。</translation>
    </message>
    <message>
        <source>That is not the privacy officer&apos;s passphrase.</source>
        <translation>プライバシー責任者のパスフレーズではありません。</translation>
    </message>
    <message>
        <source>That is within the claim.</source>
        <extracomment>That is within the claim. An audit can refute a claim, but never prove it.</extracomment>
        <translation>これは主張の範囲内です。</translation>
    </message>
    <message>
        <source>That name is kept for the recovery code.</source>
        <translation>その名前は復旧コード用に予約されています。</translation>
    </message>
    <message>
        <source>That note is no longer in the workspace.</source>
        <translation>その記録はもうワークスペースにありません。</translation>
    </message>
    <message>
        <source>That passphrase cannot be used here.</source>
        <extracomment>That passphrase cannot be used here. Choose another.</extracomment>
        <translation>そのパスフレーズはここでは使えません。</translation>
    </message>
    <message>
        <source>That patient has no notes or coded facts.</source>
        <translation>その患者には記録もコード化データもありません。</translation>
    </message>
    <message>
        <source>That patient has opted out.</source>
        <translation>その患者はオプトアウトしています。</translation>
    </message>
    <message>
        <source>That was asked from another desk, which alone has its question.</source>
        <translation>別の端末から依頼されたもので、質問の内容はその端末にしかありません。</translation>
    </message>
    <message>
        <source>The %1s have more than %2 labels.</source>
        <extracomment>The {}s have more than {} labels. Name the ones to predict.</extracomment>
        <translation>%1のラベルが%2種類を超えています。</translation>
    </message>
    <message>
        <source>The adapted model needs a file of its own, so that the one which may be shared is kept.</source>
        <translation>共有できるモデルを残すため、適応後のモデルには別のファイルが必要です。</translation>
    </message>
    <message>
        <source>The address that sites dial need not be: listen on 0.0.0.0:%1 for them.</source>
        <extracomment>The hub cannot listen on {}: the port is taken, or that is not an address of this computer. The address that sites dial need not be: listen on 0.0.0.0:{} for them.</extracomment>
        <translation>拠点の接続先アドレスは、このコンピューターのものでなくてもかまいません。その場合は0.0.0.0:%1で待ち受けてください。</translation>
    </message>
    <message>
        <source>The allowance δ beyond ε.</source>
        <extracomment>The allowance δ beyond ε. Keep it below 1 over the patients.</extracomment>
        <translation>εを超える許容量δです。</translation>
    </message>
    <message>
        <source>The answer is not one to this question.</source>
        <translation>この質問に対する回答ではありません。</translation>
    </message>
    <message>
        <source>The attacks on the updates and the scores show, with %1% confidence, that ε is at least %2, against a claimed %3.</source>
        <extracomment>The attacks on the updates and the scores show, with {}% confidence, that ε is at least {}, against a claimed {}. {} {}</extracomment>
        <translation>更新とスコアへの攻撃の結果、公称値%3に対して、εは信頼度%1%で%2以上です。</translation>
    </message>
    <message>
        <source>The audit is for studies of notes: its invented patients have a term that nobody else has.</source>
        <translation>監査は記録の研究用です。監査の架空の患者には、他の誰にもない用語を持たせます。</translation>
    </message>
    <message>
        <source>The audit log ends at event %1, but it had reached event %2.</source>
        <translation>監査ログはイベント%1で終わっていますが、以前はイベント%2までありました。</translation>
    </message>
    <message>
        <source>The audit log or the ledger differs from what this computer has recorded.</source>
        <translation>監査ログまたは台帳が、このコンピューターに記録された内容と異なります。</translation>
    </message>
    <message>
        <source>The backbone %1 is not on this computer.</source>
        <extracomment>The backbone {} is not on this computer. Download it, or give the folder of a copy. The command is `fedclimask backbone download {}`.</extracomment>
        <translation>バックボーン%1はこのコンピューターにありません。</translation>
    </message>
    <message>
        <source>The backbone %1 no longer has the weights that the run started from.</source>
        <translation>バックボーン%1の重みが、実行の開始時のものと異なります。</translation>
    </message>
    <message>
        <source>The certificate at %1 is from &quot;%2&quot;, not from this federation.</source>
        <extracomment>The certificate at {} is from &quot;{}&quot;, not from this federation. That is another server, or a proxy that inspects TLS and must let the hub through.</extracomment>
        <translation>%1の証明書は、この連合ではなく「%2」が発行したものです。</translation>
    </message>
    <message>
        <source>The chain is unbroken up to event %1.</source>
        <extracomment>The chain is unbroken up to event {}. This computer has no record of where it should end, so later events may be missing.</extracomment>
        <translation>イベント%1まで、連鎖は途切れていません。</translation>
    </message>
    <message>
        <source>The columns are: %1.</source>
        <translation>列は次のとおりです：%1。</translation>
    </message>
    <message>
        <source>The connection to the hub was interrupted.</source>
        <translation>ハブとの接続が切れました。</translation>
    </message>
    <message>
        <source>The date to count as of must be written YYYY-MM-DD.</source>
        <translation>集計の基準日はYYYY-MM-DDの形式で書いてください。</translation>
    </message>
    <message>
        <source>The date to screen as of must be written YYYY-MM-DD.</source>
        <translation>スクリーニングの基準日はYYYY-MM-DDの形式で書いてください。</translation>
    </message>
    <message>
        <source>The day until which the records are complete; by default each patient&apos;s latest record.</source>
        <translation>記録がそろっている最終日です。既定では各患者の最新の記録の日です。</translation>
    </message>
    <message>
        <source>The demo has no slot or rule named %1.</source>
        <translation>デモに%1という名前のスロットやルールはありません。</translation>
    </message>
    <message>
        <source>The demo&apos;s layouts give no note of a usual length for %1</source>
        <translation>デモのレイアウトでは、%1について通常の長さの記録を作れません</translation>
    </message>
    <message>
        <source>The federation has no member called &quot;%1&quot;.</source>
        <translation>連合に「%1」という名前のメンバーはいません。</translation>
    </message>
    <message>
        <source>The federation has no site called &quot;%1&quot;.</source>
        <translation>連合に「%1」という名前の拠点はありません。</translation>
    </message>
    <message>
        <source>The file may be cut short, or a part missing.</source>
        <extracomment>it has {} of the {} fields of {}. The file may be cut short, or a part missing.</extracomment>
        <translation>ファイルが途中で切れているか、一部が欠けている可能性があります。</translation>
    </message>
    <message>
        <source>The file may be cut short, or text with a line break may lack its double quotes.</source>
        <extracomment>it has only {} of the header&apos;s {} cells. The file may be cut short, or text with a line break may lack its double quotes.</extracomment>
        <translation>ファイルが途中で切れているか、改行を含むテキストに二重引用符がない可能性があります。</translation>
    </message>
    <message>
        <source>The file may be cut short.</source>
        <extracomment>{}{}{}{}: it is not a JSON object. The file may be cut short.</extracomment>
        <translation>ファイルが途中で切れている可能性があります。</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .csv or .jsonl.</source>
        <translation>ファイル名の末尾は.csvまたは.jsonlにしてください。</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .csv, .html, .svg or .json.</source>
        <translation>ファイル名の末尾は.csv、.html、.svg、.jsonのいずれかにしてください。</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .csv, .jsonl or .zip, unless you give a format.</source>
        <translation>形式を指定しない場合、ファイル名の末尾は.csv、.jsonl、.zipのいずれかにしてください。</translation>
    </message>
    <message>
        <source>The hierarchy is more than 255 tiers deep, which is the limit.</source>
        <translation>階層の深さが上限の255段を超えています。</translation>
    </message>
    <message>
        <source>The hub and this member speak versions %1 and %2 of the protocol.</source>
        <extracomment>The hub and this member speak versions {} and {} of the protocol. Both need the same release of FedCliMask, and one after 0.1.0, whose ε did not hold.</extracomment>
        <translation>プロトコルのバージョンが、ハブは%1、このメンバーは%2です。</translation>
    </message>
    <message>
        <source>The hub cannot be reached.</source>
        <translation>ハブに接続できません。</translation>
    </message>
    <message>
        <source>The hub cannot listen on %1: the port is taken, or that is not an address of this computer.</source>
        <extracomment>The hub cannot listen on {}: the port is taken, or that is not an address of this computer. The address that sites dial need not be: listen on 0.0.0.0:{} for them.</extracomment>
        <translation>ハブは%1で待ち受けできません。ポートが使用中か、このコンピューターのアドレスではありません。</translation>
    </message>
    <message>
        <source>The hub does not accept this certificate: it has been revoked or replaced.</source>
        <translation>ハブはこの証明書を受け付けません。失効したか、置き換えられています。</translation>
    </message>
    <message>
        <source>The hub does not accept this certificate: it has expired, or has been revoked.</source>
        <translation>ハブはこの証明書を受け付けません。期限が切れたか、失効しています。</translation>
    </message>
    <message>
        <source>The hub does not accept this invitation: it has been used, withdrawn or replaced.</source>
        <translation>ハブはこの招待状を受け付けません。使用済みか、撤回されたか、置き換えられています。</translation>
    </message>
    <message>
        <source>The hub does not know this request.</source>
        <extracomment>The hub does not know this request. It may be of an earlier version.</extracomment>
        <translation>ハブはこの要求を認識できません。</translation>
    </message>
    <message>
        <source>The hub does not speak this protocol.</source>
        <translation>ハブはこのプロトコルに対応していません。</translation>
    </message>
    <message>
        <source>The hub has %1 open runs, which is its limit.</source>
        <extracomment>The hub has {} open runs, which is its limit. Stop one first.</extracomment>
        <translation>ハブの未終了の実行が、上限の%1件に達しています。</translation>
    </message>
    <message>
        <source>The hub has certified another key.</source>
        <translation>ハブが証明したのは別の鍵です。</translation>
    </message>
    <message>
        <source>The hub has no run %1.</source>
        <translation>ハブに実行%1はありません。</translation>
    </message>
    <message>
        <source>The hub is not running, or listens only on its own computer.</source>
        <extracomment>Nothing listens at {}. The hub is not running, or listens only on its own computer.</extracomment>
        <translation>ハブが稼働していないか、ハブ自身のコンピューターからの接続しか受け付けていません。</translation>
    </message>
    <message>
        <source>The hub is stopping.</source>
        <translation>ハブは停止処理中です。</translation>
    </message>
    <message>
        <source>The hub offers more than %1 studies at once.</source>
        <translation>ハブが一度に%1件を超える研究を提案しています。</translation>
    </message>
    <message>
        <source>The hub&apos;s certificate is for %1, not for %2.</source>
        <extracomment>The hub&apos;s certificate is for {}, not for {}. Its address has changed: ask for a new invitation.</extracomment>
        <translation>ハブの証明書は%2用ではなく、%1用です。</translation>
    </message>
    <message>
        <source>The hub&apos;s certificate is not valid at this time.</source>
        <extracomment>The hub&apos;s certificate is not valid at this time. Check the clocks of both computers.</extracomment>
        <translation>ハブの証明書は、現在の時刻では有効ではありません。</translation>
    </message>
    <message>
        <source>The invitation has expired.</source>
        <extracomment>The invitation has expired. Ask for a new one.</extracomment>
        <translation>招待状の期限が切れています。</translation>
    </message>
    <message>
        <source>The key and its certificate cannot be used.</source>
        <translation>鍵とその証明書を使用できません。</translation>
    </message>
    <message>
        <source>The key for %1 is not signed by the certificate that is pinned for it.</source>
        <translation>%1の鍵は、その拠点について登録された証明書で署名されていません。</translation>
    </message>
    <message>
        <source>The label &quot;%1&quot; fits more than one trial.</source>
        <extracomment>The label &quot;{}&quot; fits more than one trial. Rename one of them.</extracomment>
        <translation>ラベル「%1」に該当する試験が複数あります。</translation>
    </message>
    <message>
        <source>The labels are: %1.</source>
        <extracomment>No {} has the label &quot;{}&quot;. The labels are: {}.</extracomment>
        <translation>ラベルは次のとおりです：%1。</translation>
    </message>
    <message>
        <source>The labels that are common enough to be named.</source>
        <translation>名前を出せるほど頻度の高いラベルです。</translation>
    </message>
    <message>
        <source>The last digits of %1 kinds of release gave nothing away.</source>
        <translation>%1種類の送出値の下位桁からは、何も漏れませんでした。</translation>
    </message>
    <message>
        <source>The last digits of these releases give patients away: %1.</source>
        <translation>次の送出値の下位桁から患者が分かります：%1。</translation>
    </message>
    <message>
        <source>The lowest level for %1</source>
        <translation>%1の最低レベル</translation>
    </message>
    <message>
        <source>The mean length of a note.</source>
        <extracomment>The mean length of a note. Numbers are not words.</extracomment>
        <translation>記録の平均の長さです。</translation>
    </message>
    <message>
        <source>The minutes until the window locks</source>
        <translation>ウィンドウをロックするまでの分数</translation>
    </message>
    <message>
        <source>The model does not fit the features.</source>
        <translation>モデルが特徴量と合いません。</translation>
    </message>
    <message>
        <source>The model does not fit the labels.</source>
        <translation>モデルがラベルと合いません。</translation>
    </message>
    <message>
        <source>The model does not say which patients were held out.</source>
        <extracomment>The model does not say which patients were held out. One that was adapted has seen them all.</extracomment>
        <translation>このモデルには、どの患者を評価用に除いたかの記録がありません。</translation>
    </message>
    <message>
        <source>The model is misshapen or out of range.</source>
        <translation>モデルの形状が正しくないか、値が範囲外です。</translation>
    </message>
    <message>
        <source>The model is of a cohort or an outcome, which is read from whole charts.</source>
        <extracomment>The model is of a cohort or an outcome, which is read from whole charts. Import the files, and evaluate it on the workspace.</extracomment>
        <translation>このモデルはコホートまたはアウトカムを扱っており、それらはカルテ全体から読み取ります。</translation>
    </message>
    <message>
        <source>The model of study %1 is among this workspace&apos;s runs.</source>
        <translation>研究%1のモデルは、このワークスペースの実行の中にあります。</translation>
    </message>
    <message>
        <source>The model scores images, and no PNG, JPEG or DICOM file that can be read was found.</source>
        <translation>このモデルは画像用ですが、読み込めるPNG、JPEG、DICOMファイルが見つかりませんでした。</translation>
    </message>
    <message>
        <source>The model scores images, and this workspace has none.</source>
        <translation>このモデルは画像用ですが、このワークスペースに画像はありません。</translation>
    </message>
    <message>
        <source>The model that came back is not that of the study.</source>
        <translation>返ってきたモデルは、この研究のものではありません。</translation>
    </message>
    <message>
        <source>The model was trained with another vocabulary (%1) than &quot;%2&quot; (%3), so its columns would mean other things.</source>
        <extracomment>The model was trained with another vocabulary ({}) than &quot;{}&quot; ({}), so its columns would mean other things. Use the vocabulary that it was trained with.</extracomment>
        <translation>このモデルは「%2」（%3）とは別の用語集（%1）で学習されているため、列の意味が変わってしまいます。</translation>
    </message>
    <message>
        <source>The model was trained with other public knowledge than this computer has.</source>
        <translation>このモデルは、このコンピューターにあるものとは別の公開知識で学習されています。</translation>
    </message>
    <message>
        <source>The model&apos;s columns are not those that this version makes from a note.</source>
        <translation>モデルの列が、このバージョンで記録から作られる列と異なります。</translation>
    </message>
    <message>
        <source>The model&apos;s name must end in .safetensors.</source>
        <translation>モデル名の末尾は.safetensorsにしてください。</translation>
    </message>
    <message>
        <source>The name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The name %1 is not known here.</source>
        <extracomment>The name {} is not known here. Check the address, or whether you need a proxy.</extracomment>
        <translation>名前%1をここでは解決できません。</translation>
    </message>
    <message>
        <source>The names of the concepts take more than 4 GB, which is the limit.</source>
        <translation>概念の名称の合計サイズが上限の4 GBを超えています。</translation>
    </message>
    <message>
        <source>The number of counts</source>
        <translation>集計値の数</translation>
    </message>
    <message>
        <source>The number of known facts (m) must be between 1 and %1, not %2.</source>
        <translation>既知の事実の数（m）は%2ではなく、1から%1の間にしてください。</translation>
    </message>
    <message>
        <source>The number of patients who share a concept (k) must be at least 1, not %1.</source>
        <translation>概念を共有する患者の数（k）は%1ではなく、1以上にしてください。</translation>
    </message>
    <message>
        <source>The number of trials must be at least 1.</source>
        <translation>試行回数は1以上にしてください。</translation>
    </message>
    <message>
        <source>The other site sees its own on its Federation page.</source>
        <extracomment>A fingerprint has 64 digits, 0 to 9 and a to f. The other site sees its own on its Federation page. The command for it is `site check`.</extracomment>
        <translation>相手の拠点は、自身のものを「連合」ページで確認できます。</translation>
    </message>
    <message>
        <source>The passphrase must have at least %1 characters.</source>
        <translation>パスフレーズは%1文字以上にしてください。</translation>
    </message>
    <message>
        <source>The patient&apos;s record names this, so it is always removed.</source>
        <translation>患者の登録情報に記載されているため、常に除去されます。</translation>
    </message>
    <message>
        <source>The privacy budget ε of the whole study.</source>
        <extracomment>The privacy budget ε of the whole study. Less is more private.</extracomment>
        <translation>研究全体のプライバシー予算εです。</translation>
    </message>
    <message>
        <source>The privacy officer has not chosen a passphrase yet.</source>
        <extracomment>The privacy officer has not chosen a passphrase yet. `budget passphrase` sets one.</extracomment>
        <translation>プライバシー責任者のパスフレーズが未設定です。</translation>
    </message>
    <message>
        <source>The proxy %1 cannot be reached.</source>
        <translation>プロキシ%1に接続できません。</translation>
    </message>
    <message>
        <source>The proxy %1 does not connect to %2.</source>
        <extracomment>The proxy {} does not connect to {}. It may not allow that port, or the hub may be down.</extracomment>
        <translation>プロキシ%1が%2に接続しません。</translation>
    </message>
    <message>
        <source>The proxy %1 wants a user name and password, or refuses these.</source>
        <translation>プロキシ%1がユーザー名とパスワードを求めているか、指定されたものを拒否しています。</translation>
    </message>
    <message>
        <source>The question cannot be read.</source>
        <extracomment>The question cannot be read. {}</extracomment>
        <translation>質問を読み取れません。</translation>
    </message>
    <message>
        <source>The report&apos;s name must end in .pdf or .json.</source>
        <translation>報告書のファイル名の末尾は.pdfまたは.jsonにしてください。</translation>
    </message>
    <message>
        <source>The rest are specific.</source>
        <extracomment>The share of terms within two steps of their category in the hierarchy. The rest are specific.</extracomment>
        <translation>残りは具体的な用語です。</translation>
    </message>
    <message>
        <source>The result was paid for, and is safe: it joins the workspace when its runs or counts are next shown, once it can be written.</source>
        <translation>結果は予算を消費済みで、安全に保管されています。書き込めるようになった後、次に実行や集計を表示したときにワークスペースに追加されます。</translation>
    </message>
    <message>
        <source>The roster of the secure sum is not that of the study.</source>
        <translation>秘匿集計の参加者名簿が、研究のものと異なります。</translation>
    </message>
    <message>
        <source>The row is hidden.</source>
        <translation>行が非表示になっています。</translation>
    </message>
    <message>
        <source>The run cannot go on without %1: it needs at least %2 of its sites.</source>
        <translation>%1なしでは実行を続けられません。%2以上の拠点が必要です。</translation>
    </message>
    <message>
        <source>The run has started already.</source>
        <translation>実行はすでに開始されています。</translation>
    </message>
    <message>
        <source>The run needs %1 sites to accept, and %2 did.</source>
        <extracomment>The run needs {} sites to accept, and {} did. Nothing was spent.</extracomment>
        <translation>実行には%1拠点の受諾が必要ですが、受諾したのは%2拠点でした。</translation>
    </message>
    <message>
        <source>The run needs %1 sites to accept, and %2 have.</source>
        <translation>実行には%1拠点の受諾が必要ですが、受諾済みは%2拠点です。</translation>
    </message>
    <message>
        <source>The sample must be from 1 note to the %1 that are waiting for review.</source>
        <translation>標本は、1件から確認待ちの%1件までの範囲にしてください。</translation>
    </message>
    <message>
        <source>The saved run is damaged, or is from a later version.</source>
        <translation>保存した実行が破損しているか、より新しいバージョンのものです。</translation>
    </message>
    <message>
        <source>The saved state is of another run, or from another version.</source>
        <translation>保存された状態は、別の実行または別のバージョンのものです。</translation>
    </message>
    <message>
        <source>The settings are %1.</source>
        <extracomment>&quot;{}&quot; is not a setting. The settings are {}.</extracomment>
        <translation>使える設定は%1です。</translation>
    </message>
    <message>
        <source>The share of a note&apos;s words that are distinct (type-token ratio).</source>
        <extracomment>The share of a note&apos;s words that are distinct (type-token ratio). Longer notes score lower.</extracomment>
        <translation>記録中の異なり語の割合です（タイプ・トークン比）。</translation>
    </message>
    <message>
        <source>The share of terms within two steps of their category in the hierarchy.</source>
        <extracomment>The share of terms within two steps of their category in the hierarchy. The rest are specific.</extracomment>
        <translation>階層上でカテゴリから2段以内にある用語の割合です。</translation>
    </message>
    <message>
        <source>The shareable edition needs a real run.</source>
        <extracomment>run {} is a rehearsal, whose figures nobody paid for. The shareable edition needs a real run.</extracomment>
        <translation>共有版には本番実行が必要です。</translation>
    </message>
    <message>
        <source>The shared study&apos;s name must end in .zip.</source>
        <translation>共有する研究のファイル名の末尾は.zipにしてください。</translation>
    </message>
    <message>
        <source>The site&apos;s hospital has no records.</source>
        <extracomment>The site&apos;s hospital has no records. Import some first.</extracomment>
        <translation>この拠点の病院には記録がありません。</translation>
    </message>
    <message>
        <source>The site&apos;s policy allows no study without approval.</source>
        <translation>この拠点の方針では、承認なしに研究を行えません。</translation>
    </message>
    <message>
        <source>The site&apos;s policy answers no count or profile without approval.</source>
        <translation>この拠点の方針では、承認なしに集計やプロファイルに回答しません。</translation>
    </message>
    <message>
        <source>The sites&apos; updates are averaged.</source>
        <extracomment>The sites&apos; updates are averaged. A site&apos;s weight comes from its size, and {}% from how rich its records are.</extracomment>
        <translation>各拠点の更新を平均します。</translation>
    </message>
    <message>
        <source>The stored knowledge of a study is damaged.</source>
        <translation>保存されている研究の知識が破損しています。</translation>
    </message>
    <message>
        <source>The stored state of a run is damaged.</source>
        <translation>保存されている実行の状態が破損しています。</translation>
    </message>
    <message>
        <source>The study does not name this site and its country.</source>
        <translation>研究に、この拠点とその国が記載されていません。</translation>
    </message>
    <message>
        <source>The study does not name this site.</source>
        <translation>研究に、この拠点が記載されていません。</translation>
    </message>
    <message>
        <source>The study does not state its %1.</source>
        <extracomment>The study does not state its {}. Launch it again from this version.</extracomment>
        <translation>研究に%1が記載されていません。</translation>
    </message>
    <message>
        <source>The study has ended, and its charge is settled.</source>
        <translation>研究は終了し、予算の消費は確定しています。</translation>
    </message>
    <message>
        <source>The study has ended.</source>
        <translation>研究は終了しています。</translation>
    </message>
    <message>
        <source>The study has no privacy.</source>
        <translation>この研究にはプライバシー保護がありません。</translation>
    </message>
    <message>
        <source>The study is damaged.</source>
        <translation>研究が破損しています。</translation>
    </message>
    <message>
        <source>The study is for %1, and this site was set up for %2.</source>
        <translation>研究は%1向けですが、この拠点は%2向けに設定されています。</translation>
    </message>
    <message>
        <source>The study is from FedCliMask 0.1.0, whose ε did not hold.</source>
        <extracomment>The study is from FedCliMask 0.1.0, whose ε did not hold. Launch it again from a later version.</extracomment>
        <translation>この研究は、εの保証が成り立たなかったFedCliMask 0.1.0のものです。</translation>
    </message>
    <message>
        <source>The study is from a later version of FedCliMask.</source>
        <translation>この研究は、より新しいバージョンのFedCliMaskのものです。</translation>
    </message>
    <message>
        <source>The study is of a kind that this version of FedCliMask does not know.</source>
        <translation>このバージョンのFedCliMaskが対応していない種類の研究です。</translation>
    </message>
    <message>
        <source>The study names a site twice.</source>
        <translation>研究に同じ拠点が2回記載されています。</translation>
    </message>
    <message>
        <source>The study names another hub or another operator.</source>
        <translation>研究に、別のハブまたは別の運用者が記載されています。</translation>
    </message>
    <message>
        <source>The study names another hub than the one that this site has joined.</source>
        <translation>研究に、この拠点が参加しているものとは別のハブが記載されています。</translation>
    </message>
    <message>
        <source>The study&apos;s %1 is %2, and this site&apos;s is %3.</source>
        <translation>%1は、研究では%2、この拠点では%3です。</translation>
    </message>
    <message>
        <source>The study&apos;s model has another shape than this site&apos;s version would give it.</source>
        <translation>研究のモデルの形状が、この拠点のバージョンで作られる形状と異なります。</translation>
    </message>
    <message>
        <source>The study&apos;s public knowledge differs from this site&apos;s.</source>
        <extracomment>The study&apos;s public knowledge differs from this site&apos;s. Install the same release on both computers.</extracomment>
        <translation>研究の公開知識が、この拠点のものと異なります。</translation>
    </message>
    <message>
        <source>The table is grouped in a way that this version does not know.</source>
        <translation>表のグループ分けの方法に、このバージョンは対応していません。</translation>
    </message>
    <message>
        <source>The table must start with a row of column names.</source>
        <translation>表は列名の行で始まる必要があります。</translation>
    </message>
    <message>
        <source>The table&apos;s question is damaged.</source>
        <translation>表の質問が破損しています。</translation>
    </message>
    <message>
        <source>The tagger %1 is not on this computer.</source>
        <extracomment>The tagger {} is not on this computer. Fetch it with `fedclimask tagger download {}`, or give the folder of a copy.</extracomment>
        <translation>タガー%1はこのコンピューターにありません。</translation>
    </message>
    <message>
        <source>The tagger&apos;s library cannot be loaded: %1</source>
        <translation>タガーのライブラリを読み込めません：%1</translation>
    </message>
    <message>
        <source>The tagger&apos;s weights are damaged: it gives scores that are not numbers.</source>
        <translation>タガーの重みが破損しています。数値でないスコアが出力されます。</translation>
    </message>
    <message>
        <source>The terms of the run have changed since this site began it.</source>
        <translation>この拠点が実行を開始した後に、実行の条件が変わりました。</translation>
    </message>
    <message>
        <source>The terms of the secure sum do not hold this site&apos;s key.</source>
        <translation>秘匿集計の条件に、この拠点の鍵が含まれていません。</translation>
    </message>
    <message>
        <source>The text</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>The training engine cannot be loaded: %1</source>
        <translation>学習エンジンを読み込めません：%1</translation>
    </message>
    <message>
        <source>The trial</source>
        <translation>試験</translation>
    </message>
    <message>
        <source>The trial has no candidates in these notes, so masking has nothing to cost.</source>
        <translation>これらの記録にはこの試験の候補者がいないため、マスキングで失われるものはありません。</translation>
    </message>
    <message>
        <source>The vocabulary finds a concept in %1% of them, with %2 features each on average.</source>
        <translation>用語集により、そのうち%1%で概念が見つかり、特徴量は1件あたり平均%2個です。</translation>
    </message>
    <message>
        <source>The vocabulary has no &quot;%1&quot;.</source>
        <extracomment>The vocabulary has no &quot;{}&quot;. {}To search the notes for the words, write: mentions &quot;{}&quot;</extracomment>
        <translation>用語集に「%1」はありません。</translation>
    </message>
    <message>
        <source>The weights are misshapen.</source>
        <translation>重みの形状が正しくありません。</translation>
    </message>
    <message>
        <source>The workspace has no notes to profile.</source>
        <translation>ワークスペースに、プロファイルを作成する記録がありません。</translation>
    </message>
    <message>
        <source>The workspace has no trial named &quot;%1&quot;.</source>
        <extracomment>The workspace has no trial named &quot;{}&quot;. It has {}{}.</extracomment>
        <translation>ワークスペースに「%1」という名前の試験はありません。</translation>
    </message>
    <message>
        <source>The workspace has: %1.</source>
        <extracomment>No hospital is called &quot;{}&quot;. The workspace has: {}.</extracomment>
        <translation>ワークスペースにあるのは次のとおりです：%1。</translation>
    </message>
    <message>
        <source>The workspace is damaged: a note&apos;s spans cannot be read.</source>
        <translation>ワークスペースが破損しています。記録内の検出箇所を読み取れません。</translation>
    </message>
    <message>
        <source>Their own logs name the cause.</source>
        <extracomment>{} of {} nodes answered as sites. Their own logs name the cause.</extracomment>
        <translation>原因は各ノードのログに記録されています。</translation>
    </message>
    <message>
        <source>There are %1 more.</source>
        <translation>ほかに%1件あります。</translation>
    </message>
    <message>
        <source>There are criteria before any heading.</source>
        <extracomment>There are criteria before any heading. Put &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line above them.</extracomment>
        <translation>見出しより前に基準があります。</translation>
    </message>
    <message>
        <source>There are no %1s to train on.</source>
        <extracomment>There are no {}s to train on. Import some first.</extracomment>
        <translation>学習に使える%1がありません。</translation>
    </message>
    <message>
        <source>There are no candidates, so there is no list to export.</source>
        <translation>候補者がいないため、エクスポートするリストがありません。</translation>
    </message>
    <message>
        <source>There are no images to train on.</source>
        <extracomment>There are no images to train on. Import some first.</extracomment>
        <translation>学習に使える画像がありません。</translation>
    </message>
    <message>
        <source>There are no notes or coded facts to count in.</source>
        <extracomment>There are no notes or coded facts to count in. Import some first.</extracomment>
        <translation>集計の対象となる記録もコード化データもありません。</translation>
    </message>
    <message>
        <source>There are too few patients for the experiment: in fold %1, no label has both cases and others among those held out.</source>
        <translation>実験には患者が少なすぎます。分割%1では、評価用の患者に該当例と非該当例の両方がいるラベルがありません。</translation>
    </message>
    <message>
        <source>There is a patient with that id at each of: %1.</source>
        <extracomment>There is a patient with that id at each of: {}. Name the hospital.</extracomment>
        <translation>そのIDの患者は、次の各病院にいます：%1。</translation>
    </message>
    <message>
        <source>There is no context feature named &quot;%1&quot;.</source>
        <translation>「%1」という名前のコンテキスト特徴量はありません。</translation>
    </message>
    <message>
        <source>There is no import %1 in this workspace.</source>
        <translation>このワークスペースにインポート%1はありません。</translation>
    </message>
    <message>
        <source>There is no run %1 in this workspace.</source>
        <translation>このワークスペースに実行%1はありません。</translation>
    </message>
    <message>
        <source>There is no study in this JSON.</source>
        <translation>このJSONには研究が含まれていません。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>そのようなファイルはありません。</translation>
    </message>
    <message>
        <source>There is too little memory to hash the passphrase.</source>
        <translation>メモリが足りないため、パスフレーズをハッシュ化できません。</translation>
    </message>
    <message>
        <source>They may have opted out.</source>
        <extracomment>No patient who can be screened has that id. They may have opted out.</extracomment>
        <translation>オプトアウトしている可能性があります。</translation>
    </message>
    <message>
        <source>This JSON is neither a study from ClinicalTrials.gov, version 2, nor a trial that FedCliMask saved.</source>
        <translation>このJSONは、ClinicalTrials.gov（バージョン2）の研究でも、FedCliMaskが保存した試験でもありません。</translation>
    </message>
    <message>
        <source>This computer has %1.</source>
        <extracomment>device {} is not available. This computer has {}.</extracomment>
        <translation>このコンピューターにあるのは%1です。</translation>
    </message>
    <message>
        <source>This computer has no record of where it should end, so later events may be missing.</source>
        <extracomment>The chain is unbroken up to event {}. This computer has no record of where it should end, so later events may be missing.</extracomment>
        <translation>どこで終わるはずかの記録がこのコンピューターにないため、それ以降のイベントが欠けている可能性があります。</translation>
    </message>
    <message>
        <source>This computer&apos;s copy of %1 cannot be read as a backbone.</source>
        <translation>このコンピューターにある%1のコピーは、バックボーンとして読み込めません。</translation>
    </message>
    <message>
        <source>This desktop has no keychain, or it is locked, so the passphrase is not remembered.</source>
        <translation>このデスクトップにキーチェーンがないか、ロックされているため、パスフレーズは保存されません。</translation>
    </message>
    <message>
        <source>This member&apos;s certificate expired on %1.</source>
        <extracomment>This member&apos;s certificate expired on {}. Ask for a new invitation.</extracomment>
        <translation>このメンバーの証明書は%1に期限が切れました。</translation>
    </message>
    <message>
        <source>This needs the privacy officer: %1.</source>
        <extracomment>This needs the privacy officer: {}. They can give their passphrase in `FEDCLIMASK_PASSPHRASE`.</extracomment>
        <translation>次の操作にはプライバシー責任者が必要です：%1。</translation>
    </message>
    <message>
        <source>This note is not in English, German or Japanese, so its identifiers cannot be found.</source>
        <extracomment>This note is not in English, German or Japanese, so its identifiers cannot be found. It cannot be approved.</extracomment>
        <translation>この記録は英語、ドイツ語、日本語のいずれでもないため、識別子を検出できません。</translation>
    </message>
    <message>
        <source>This one reads words or images, or has a hidden layer.</source>
        <extracomment>Only a linear model of concepts has a weight for each concept. This one reads words or images, or has a hidden layer.</extracomment>
        <translation>このモデルは単語や画像を読み取るか、隠れ層を持っています。</translation>
    </message>
    <message>
        <source>This patient has opted out, so the note cannot be approved.</source>
        <translation>この患者はオプトアウトしているため、記録を承認できません。</translation>
    </message>
    <message>
        <source>This run released no scores of its final model.</source>
        <translation>この実行は、最終モデルのスコアを送り出していません。</translation>
    </message>
    <message>
        <source>This site has not accepted such a charge.</source>
        <translation>この拠点は、そのような予算の消費を受諾していません。</translation>
    </message>
    <message>
        <source>This site has not accepted the study.</source>
        <translation>この拠点は研究を受諾していません。</translation>
    </message>
    <message>
        <source>This site holds no images.</source>
        <translation>この拠点には画像がありません。</translation>
    </message>
    <message>
        <source>This site holds no notes.</source>
        <translation>この拠点には記録がありません。</translation>
    </message>
    <message>
        <source>This site is not in that run.</source>
        <translation>この拠点はその実行に参加していません。</translation>
    </message>
    <message>
        <source>This site&apos;s part in the study has ended.</source>
        <translation>この拠点の研究への参加は終了しています。</translation>
    </message>
    <message>
        <source>This site&apos;s public knowledge is no longer the study&apos;s.</source>
        <translation>この拠点の公開知識が、研究のものと一致しなくなりました。</translation>
    </message>
    <message>
        <source>This site&apos;s vocabulary or backbone is no longer the study&apos;s.</source>
        <translation>この拠点の用語集またはバックボーンが、研究のものと一致しなくなりました。</translation>
    </message>
    <message>
        <source>This study was begun on another computer or account, and cannot go on here.</source>
        <translation>この研究は別のコンピューターまたはアカウントで開始されたため、ここでは続行できません。</translation>
    </message>
    <message>
        <source>This workspace belongs to %1.</source>
        <extracomment>This workspace belongs to {}. Leave that federation first.</extracomment>
        <translation>このワークスペースは%1に所属しています。</translation>
    </message>
    <message>
        <source>This workspace has a passphrase already.</source>
        <translation>このワークスペースにはすでにパスフレーズがあります。</translation>
    </message>
    <message>
        <source>This workspace has neither offered nor been offered a study with that hash.</source>
        <extracomment>This workspace has neither offered nor been offered a study with that hash. Give all {} digits.</extracomment>
        <translation>このワークスペースは、そのハッシュの研究を提案したことも、提案されたこともありません。</translation>
    </message>
    <message>
        <source>This workspace has no hospital yet.</source>
        <extracomment>This workspace has no hospital yet. Import some notes first.</extracomment>
        <translation>このワークスペースにはまだ病院がありません。</translation>
    </message>
    <message>
        <source>This workspace has no saved run, so there is no model to export.</source>
        <extracomment>This workspace has no saved run, so there is no model to export. Train one first.</extracomment>
        <translation>このワークスペースには保存した実行がないため、エクスポートするモデルがありません。</translation>
    </message>
    <message>
        <source>This workspace is the site of another hospital.</source>
        <extracomment>This workspace is the site of another hospital. Leave its federation first.</extracomment>
        <translation>このワークスペースは別の病院の拠点です。</translation>
    </message>
    <message>
        <source>To drop it would tell others that no patient has it.</source>
        <extracomment>No {} has the label &quot;{}&quot;, and nothing was spent. To drop it would tell others that no patient has it. If the study does mean that label, run it with --allow-absent-labels.</extracomment>
        <translation>そのラベルを外すと、該当する患者がいないことが他者に伝わってしまいます。</translation>
    </message>
    <message>
        <source>To give the name to another key, revoke it first.</source>
        <extracomment>{} is a member already. To give the name to another key, revoke it first.</extracomment>
        <translation>その名前を別の鍵に割り当てるには、先に失効させてください。</translation>
    </message>
    <message>
        <source>Too few sites accepted: %1</source>
        <translation>受諾した拠点が少なすぎます：%1</translation>
    </message>
    <message>
        <source>Too few sites were left: %1</source>
        <translation>残った拠点が少なすぎます：%1</translation>
    </message>
    <message>
        <source>Train one first.</source>
        <extracomment>This workspace has no saved run, so there is no model to export. Train one first.</extracomment>
        <translation>先にモデルを学習してください。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Try again when it has finished.</source>
        <extracomment>{}: another program is using this {}. Try again when it has finished.</extracomment>
        <translation>その処理が終わってから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <extracomment>the model changed meanwhile. Try again.</extracomment>
        <translation>もう一度お試しください。</translation>
    </message>
    <message>
        <source>Two nodes have the same name.</source>
        <extracomment>Two nodes have the same name. Give each site a name of its own.</extracomment>
        <translation>同じ名前のノードが2つあります。</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Unclosed bracket in the demo template: %1</source>
        <translation>デモのテンプレートに閉じられていない括弧があります：%1</translation>
    </message>
    <message>
        <source>Unhide it to have it read.</source>
        <extracomment>the sheet is hidden. Unhide it to have it read.</extracomment>
        <translation>読み込むには再表示してください。</translation>
    </message>
    <message>
        <source>Unlikely.</source>
        <translation>見込みは低めです。</translation>
    </message>
    <message>
        <source>Unpack it first.</source>
        <extracomment>a zip inside an archive is larger than {} MB, which is the limit. Unpack it first.</extracomment>
        <translation>先に展開してください。</translation>
    </message>
    <message>
        <source>Update-level privacy adds noise as large as a site&apos;s whole update, so with a few sites the model will learn nothing.</source>
        <extracomment>Update-level privacy adds noise as large as a site&apos;s whole update, so with a few sites the model will learn nothing. Patient-level privacy protects each patient at the same ε with far less noise.</extracomment>
        <translation>更新単位の保護は拠点の更新全体と同程度のノイズを加えるため、拠点が少ないと何も学習できません。</translation>
    </message>
    <message>
        <source>Updating notes</source>
        <translation>記録を更新中</translation>
    </message>
    <message>
        <source>Use CSV, JSON Lines, Parquet or a workbook.</source>
        <extracomment>it is not a table. Use CSV, JSON Lines, Parquet or a workbook.</extracomment>
        <translation>CSV、JSON Lines、Parquet、またはブックを使ってください。</translation>
    </message>
    <message>
        <source>Use cpu or auto.</source>
        <extracomment>device {} is not available: there is no CUDA GPU here, or this LibTorch was built without CUDA. Use cpu or auto.</extracomment>
        <translation>cpuまたはautoを使ってください。</translation>
    </message>
    <message>
        <source>Use the vocabulary that it was trained with.</source>
        <extracomment>The model was trained with another vocabulary ({}) than &quot;{}&quot; ({}), so its columns would mean other things. Use the vocabulary that it was trained with.</extracomment>
        <translation>学習に使われた用語集を使ってください。</translation>
    </message>
    <message>
        <source>Use those or, if they are other people, confirm that each hospital has ids of its own.</source>
        <extracomment>Some patient ids occur at several hospitals. Such a person is protected at the stated ε only by patient-level privacy at a sampling rate of 1. Use those or, if they are other people, confirm that each hospital has ids of its own. Nothing was spent.</extracomment>
        <translation>その設定を使うか、別人である場合は、各病院が独自のIDを使っている旨を確認してください。</translation>
    </message>
    <message>
        <source>VALUE</source>
        <translation>測定値</translation>
    </message>
    <message>
        <source>VEHICLE_ID</source>
        <translation>車両番号</translation>
    </message>
    <message>
        <source>Valid until %1.</source>
        <translation>%1まで有効です。</translation>
    </message>
    <message>
        <source>Waiting for the sites</source>
        <translation>拠点を待機中</translation>
    </message>
    <message>
        <source>Was it renamed?</source>
        <extracomment>A hospital to be charged is not in this workspace. Was it renamed? Nothing was spent.</extracomment>
        <translation>名前が変更されていないか確認してください。</translation>
    </message>
    <message>
        <source>What answers at %1 does not speak TLS 1.3, so it is not the hub.</source>
        <translation>%1で応答している相手はTLS 1.3に対応していないため、ハブではありません。</translation>
    </message>
    <message>
        <source>What labels mean, where their names do not say: &apos;AF=atrial fibrillation; anticoagulant&apos;.</source>
        <translation>名前だけではわからないラベルの意味です（例：「AF=atrial fibrillation; anticoagulant」）。</translation>
    </message>
    <message>
        <source>What to predict, in place of labels: an event after the index date, such as &apos;had admission&apos;.</source>
        <translation>ラベルの代わりに予測する対象です。「had admission」のような、起点日より後のイベントを指定します。</translation>
    </message>
    <message>
        <source>With ca-fedavg, the sites&apos; qualities, so that no profile is paid for; by default from an earlier one.</source>
        <translation>ca-fedavgで使う各拠点の品質です。指定すると、プロファイルに予算を消費せずに済みます。既定では以前のプロファイルの値を使います。</translation>
    </message>
    <message>
        <source>With it, all the studies together let that attacker recognise at most %1.</source>
        <extracomment>With it, all the studies together let that attacker recognise at most {}. Studies like it that the budget has room for: {}.</extracomment>
        <translation>これを含むすべての研究を合わせると、この攻撃者が見分けられるのは最大%1です。</translation>
    </message>
    <message>
        <source>With one hospital, set sites to simulate them.</source>
        <extracomment>secure-sum needs two sites or more. With one hospital, set sites to simulate them.</extracomment>
        <translation>病院が1つの場合は、sitesを設定して拠点を模擬してください。</translation>
    </message>
    <message>
        <source>With secure sum, ε = %1 holds only if %2 sites add their noise and keep it secret.</source>
        <extracomment>With secure sum, ε = {} holds only if {} sites add their noise and keep it secret. Against one curious site ε is {}, and if no other site can be trusted it is {}.</extracomment>
        <translation>秘匿集計では、ε = %1は%2拠点がノイズを加えて秘密を守る場合にのみ成り立ちます。</translation>
    </message>
    <message>
        <source>Without privacy, the model and the sites&apos; messages can give away who took part.</source>
        <extracomment>Without privacy, the model and the sites&apos; messages can give away who took part. Choose patient-level privacy for anything that will be shared.</extracomment>
        <translation>保護がないと、モデルや拠点のメッセージから誰が参加したかが漏れるおそれがあります。</translation>
    </message>
    <message>
        <source>Without the table CONCEPT in the same command, only the source values can link.</source>
        <translation>同じコマンドにCONCEPT表がない場合、対応付けられるのはソース値だけです。</translation>
    </message>
    <message>
        <source>Write &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line, and then one criterion on each line.</source>
        <extracomment>No criteria were found. Write &quot;Inclusion Criteria:&quot; or &quot;Exclusion Criteria:&quot; on a line, and then one criterion on each line.</extracomment>
        <translation>「Inclusion Criteria:」または「Exclusion Criteria:」と1行に書き、続けて基準を1行に1つずつ書いてください。</translation>
    </message>
    <message>
        <source>Write it as YYYY-MM-DD, or read no dates.</source>
        <extracomment>column &quot;{}&quot; does not hold a date. Write it as YYYY-MM-DD, or read no dates. The option for that is --column date=</extracomment>
        <translation>YYYY-MM-DDの形式で書くか、日付を読み込まないようにしてください。</translation>
    </message>
    <message>
        <source>Write line breaks as \n.</source>
        <extracomment>a JSON string is not closed on its line. Write line breaks as \n.</extracomment>
        <translation>改行は\nと書いてください。</translation>
    </message>
    <message>
        <source>Write the number without it, or with a point.</source>
        <extracomment>the comma in a result may mark thousands or decimals. Write the number without it, or with a point.</extracomment>
        <translation>数値はカンマなしで書くか、小数点にピリオドを使ってください。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>報告書を作成中</translation>
    </message>
    <message>
        <source>Your role has changed.</source>
        <extracomment>Your role has changed. Open the workspace again.</extracomment>
        <translation>あなたの役割が変更されました。</translation>
    </message>
    <message>
        <source>the release lacks %1.</source>
        <extracomment>{}{}{}{}: the release lacks {}. Give the whole folder or zip.</extracomment>
        <translation>リリースに%1がありません。</translation>
    </message>
    <message>
        <source>this workspace has not joined a federation in the role of %1, or did so as another user.</source>
        <extracomment>{}: this workspace has not joined a federation in the role of {}, or did so as another user. `{} join` does that, with an invitation.</extracomment>
        <translation>このワークスペースは「%1」の役割で連合に参加していないか、別のユーザーで参加しています。</translation>
    </message>
    <message>
        <source>words and a closing quote</source>
        <translation>語句と閉じ引用符</translation>
    </message>
    <message>
        <source>words in double quotes</source>
        <translation>二重引用符で囲んだ語句</translation>
    </message>
    <message>
        <source>workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>write one id on each line, or add a header with a patient_id column.</source>
        <translation>IDを1行に1つずつ書くか、patient_id列のあるヘッダーを追加してください。</translation>
    </message>
    <message>
        <source>write one id on each line, or add a header: %1</source>
        <translation>IDを1行に1つずつ書くか、ヘッダーを追加してください：%1</translation>
    </message>
    <message>
        <source>you are no longer one of this workspace&apos;s people.</source>
        <translation>あなたはもうこのワークスペースの利用者ではありません。</translation>
    </message>
    <message>
        <source>δ = %1 is above the policy&apos;s %2.</source>
        <translation>δ = %1は、方針の%2を超えています。</translation>
    </message>
    <message>
        <source>δ = %1 is too large for this many patients: it would allow some of their records to be exposed outright.</source>
        <extracomment>δ = {} is too large for this many patients: it would allow some of their records to be exposed outright. Lower it to {} or less.</extracomment>
        <translation>δ = %1はこの患者数には大きすぎ、一部の記録がそのまま露出することを許してしまいます。</translation>
    </message>
    <message>
        <source>ε = %1 is above the policy&apos;s %2.</source>
        <translation>ε = %1は、方針の%2を超えています。</translation>
    </message>
    <message>
        <source>ε = %1 is weak: it does not rule out an attack that tells almost surely whether a patient took part.</source>
        <extracomment>ε = {} is weak: it does not rule out an attack that tells almost surely whether a patient took part. Lower it to {} or less.</extracomment>
        <translation>ε = %1は弱く、患者の参加をほぼ確実に見抜く攻撃を排除できません。</translation>
    </message>
    <message>
        <source>ε = %1, δ = %2.%3 %4 has room for a study of ε = %5.</source>
        <translation>ε = %1、δ = %2。%3 %4はε = %5の研究まで行えます。</translation>
    </message>
    <message>
        <source>Without privacy, nothing limits what someone who sees the model or the messages can tell about a patient.</source>
        <translation>保護がなければ、モデルやメッセージを見た人が患者について知りうることに制限はありません。</translation>
    </message>
    <message>
        <source>The most private setting that reaches an AUROC of %1 is ε = %2 at level %3: %4 (%5 to %6).</source>
        <translation>AUROC %1に届く中で最も保護が強い設定は、ε = %2、レベル%3です：%4（%5～%6）。</translation>
    </message>
    <message>
        <source>No privacy is claimed.</source>
        <translation>保護は主張されていません。</translation>
    </message>
    <message>
        <source>That refutes the claim: do not run this study.</source>
        <translation>これは主張を否定します。この研究は実行しないでください。</translation>
    </message>
    <message>
        <source>%1 needs its privacy officer&apos;s approval for a run without privacy.</source>
        <translation>%1では、保護なしの実行にプライバシー責任者の承認が必要です。</translation>
    </message>
    <message>
        <source>%1 needs its privacy officer&apos;s approval for a run with secure sum, whose ε relies on the other sites.</source>
        <translation>%1では、εが他の拠点に依存する秘匿集計の実行にプライバシー責任者の承認が必要です。</translation>
    </message>
    <message>
        <source>The audit log is intact, up to event %1.</source>
        <translation>監査ログはイベント%1まで改変されていません。</translation>
    </message>
    <message>
        <source>The audit log is broken at event %1: it was changed or removed.</source>
        <translation>監査ログはイベント%1で途切れています。変更または削除されました。</translation>
    </message>
    <message>
        <source>This workspace comes from another computer or account, where more may have been spent.</source>
        <translation>このワークスペースは別のコンピューターまたはアカウントのもので、そこでさらに消費された可能性があります。</translation>
    </message>
    <message>
        <source>This workspace is a copy, and more may have been spent from the original.</source>
        <translation>このワークスペースはコピーで、元のファイルでさらに消費された可能性があります。</translation>
    </message>
    <message>
        <source>This workspace lacks part of its history: an older file was put back, or its rows were edited.</source>
        <translation>このワークスペースは履歴の一部を欠いています。古いファイルに戻されたか、行が編集されました。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>依頼者</translation>
    </message>
    <message>
        <source>Hub run by</source>
        <translation>ハブの運営者</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>What leaves</source>
        <translation>送られるもの</translation>
    </message>
    <message>
        <source>Guarantee</source>
        <translation>保証</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>消費する予算</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>この病院では</translation>
    </message>
    <message>
        <source>Patients by label</source>
        <translation>ラベル別の患者数</translation>
    </message>
    <message>
        <source>no privacy</source>
        <translation>保護なし</translation>
    </message>
    <message>
        <source>%1 (conditional)</source>
        <translation>%1（条件付き）</translation>
    </message>
    <message>
        <source>%1 (stopped)</source>
        <translation>%1（中止）</translation>
    </message>
    <message>
        <source>%1 (noised)</source>
        <translation>%1（ノイズ付き）</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Time to AUROC %1</source>
        <translation>AUROC %1までの時間</translation>
    </message>
    <message>
        <source>never</source>
        <translation>未到達</translation>
    </message>
    <message>
        <source>Total time</source>
        <translation>合計時間</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>送信量</translation>
    </message>
    <message>
        <source>Updates dropped</source>
        <translation>破棄された更新</translation>
    </message>
    <message>
        <source>Largest staleness</source>
        <translation>最大の遅れ</translation>
    </message>
</context>
<context>
    <name>Enrolment</name>
    <message>
        <source>Invitations (*.invitation);;All files (*)</source>
        <translation>招待状 (*.invitation);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>国</translation>
    </message>
    <message>
        <source>An English name, or a code such as DE</source>
        <translation>英語の国名、またはJPなどのコード</translation>
    </message>
    <message>
        <source>HTTP proxy</source>
        <translation>HTTPプロキシ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Join %1</source>
        <translation>%1に参加</translation>
    </message>
    <message>
        <source>This workspace becomes the site %1. No study runs on its notes until the privacy officer allows it.</source>
        <translation>このワークスペースは拠点「%1」になります。プライバシー責任者が許可するまで、記録を使う研究は実行されません。</translation>
    </message>
    <message>
        <source>You become the operator %1, who may ask the sites for studies.</source>
        <translation>あなたは運用者「%1」となり、各拠点に研究を依頼できます。</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>参加</translation>
    </message>
    <message>
        <source>Hub run by</source>
        <translation>ハブの運営者</translation>
    </message>
    <message>
        <source>Hub&apos;s fingerprint</source>
        <translation>ハブのフィンガープリント</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Joined %1.</source>
        <translation>%1に参加しました。</translation>
    </message>
    <message>
        <source>Choose this hospital&apos;s workspace, or its notes</source>
        <translation>この病院のワークスペースまたは記録を選択</translation>
    </message>
    <message>
        <source>You and the two hospitals each need a name of your own.</source>
        <translation>あなたと2つの病院には、それぞれ異なる名前が必要です。</translation>
    </message>
    <message>
        <source>Open the invitation</source>
        <translation>招待状を開く</translation>
    </message>
    <message>
        <source>Create a federation</source>
        <translation>連合の作成</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>連合</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>運営者</translation>
    </message>
    <message>
        <source>Privacy officers see this</source>
        <translation>プライバシー責任者に表示されます</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Your hospital</source>
        <translation>自分の病院</translation>
    </message>
    <message>
        <source>None: I only lead</source>
        <translation>なし：主導のみ行う</translation>
    </message>
    <message>
        <source>Hospital to invite</source>
        <translation>招待する病院</translation>
    </message>
    <message>
        <source>You can invite more later</source>
        <translation>後から追加で招待できます</translation>
    </message>
    <message>
        <source>Its country</source>
        <translation>その病院の国</translation>
    </message>
    <message>
        <source>Members dial</source>
        <translation>メンバーの接続先</translation>
    </message>
    <message>
        <source>Accept connections from other computers</source>
        <translation>他のコンピューターからの接続を受け付ける</translation>
    </message>
    <message>
        <source>Invite a member</source>
        <translation>メンバーの招待</translation>
    </message>
    <message>
        <source>You get a file to send privately. Whoever has it can join, once, within %1 days.</source>
        <translation>非公開で送るファイルを作成します。これを持つ人は、%1日以内に1回だけ参加できます。</translation>
    </message>
    <message>
        <source>Save the invitation…</source>
        <translation>招待状を保存…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>A hospital&apos;s site</source>
        <translation>病院の拠点</translation>
    </message>
    <message>
        <source>An operator, who launches studies</source>
        <translation>研究を開始する運用者</translation>
    </message>
    <message>
        <source>Send %1 to %2.</source>
        <translation>%1を%2に送ってください。</translation>
    </message>
    <message>
        <source>Save the invitation</source>
        <translation>招待状の保存</translation>
    </message>
    <message>
        <source>This window becomes its hub, and you its first operator. The hub sees no notes. It runs whenever this workspace is open. An administrator can set up one that is always on.</source>
        <translation>このウィンドウが連合のハブになり、あなたが最初の運用者になります。ハブが記録を見ることはありません。ハブは、このワークスペースを開いている間稼働します。常時稼働するハブは、管理者が設置できます。</translation>
    </message>
    <message>
        <source>Connection to the hub</source>
        <translation>ハブへの接続</translation>
    </message>
    <message>
        <source>This computer only dials out. It needs no open port.</source>
        <translation>このコンピューターは外向きに接続するだけで、ポートの開放は不要です。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>確認中…</translation>
    </message>
    <message>
        <source>Stop and start the site for it to take a new way.</source>
        <translation>新しい経路を使うには、拠点を停止して再開してください。</translation>
    </message>
    <message>
        <source>Save and check</source>
        <translation>保存して確認</translation>
    </message>
    <message>
        <source>Renew the certificate</source>
        <translation>証明書を更新</translation>
    </message>
    <message>
        <source>Leave the federation?</source>
        <translation>連合から脱退しますか？</translation>
    </message>
    <message>
        <source>This workspace&apos;s keys are deleted, and it needs a new invitation to return. What it has spent stays spent.</source>
        <translation>このワークスペースの鍵は削除され、再参加には新しい招待状が必要です。消費済みの予算は戻りません。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>脱退</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Only English, German and Japanese can be masked, and this reads as none of them.</source>
        <translation>マスキングできるのは英語、ドイツ語、日本語だけです。この文章はそのどれでもないようです。</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>レベル%1 · %2</translation>
    </message>
</context>
<context>
    <name>SiteRules</name>
    <message>
        <source>What runs without asking</source>
        <translation>確認なしで実行するもの</translation>
    </message>
    <message>
        <source>A study within all of this runs while the budget lasts. Any other waits for the privacy officer.</source>
        <translation>以下をすべて満たす研究は、予算がある限り実行されます。それ以外はプライバシー責任者の判断を待ちます。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>Largest ε of training</source>
        <translation>学習のεの上限</translation>
    </message>
    <message>
        <source>Empty: every study needs approval</source>
        <translation>空欄：すべての研究に承認が必要</translation>
    </message>
    <message>
        <source>Lowest masking level</source>
        <translation>最低マスキングレベル</translation>
    </message>
    <message>
        <source>Countries</source>
        <translation>国</translation>
    </message>
    <message>
        <source>Of the hub, the operator and every site: DE, JP</source>
        <translation>ハブ、運用者、全拠点の国：DE, JP</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Those that this hospital records, with commas</source>
        <translation>この病院で記録しているもの（カンマ区切り）</translation>
    </message>
    <message>
        <source>Sites trusted in a secure sum</source>
        <translation>秘匿集計で信頼する拠点数</translation>
    </message>
    <message>
        <source>The most sites on whose noise a secure sum&apos;s ε may rely. 1 trusts nobody else.</source>
        <translation>秘匿集計のεがノイズを頼ってよい拠点数の上限です。1は他のどの拠点も信頼しません。</translation>
    </message>
    <message>
        <source>Also answer counts and profiles</source>
        <translation>件数とプロファイルにも回答する</translation>
    </message>
    <message>
        <source>Largest ε of a question</source>
        <translation>問い合わせのεの上限</translation>
    </message>
    <message>
        <source>Topics of counts</source>
        <translation>件数の対象分野</translation>
    </message>
    <message>
        <source>Terms and measures, with commas: heart disease, HbA1c</source>
        <translation>用語と測定項目をカンマ区切りで：heart disease, HbA1c</translation>
    </message>
    <message>
        <source>The policy is changed.</source>
        <translation>方針を変更しました。</translation>
    </message>
    <message>
        <source>The policy is changed, but no note has the label %1.</source>
        <translation>方針を変更しましたが、ラベル%1の付いた記録はありません。</translation>
    </message>
    <message>
        <source>Pin another site</source>
        <translation>他の拠点の登録</translation>
    </message>
    <message>
        <source>A secure sum needs the fingerprint of each other site. Get it from that site&apos;s own staff, never from the hub.</source>
        <translation>秘匿集計には、他の各拠点のフィンガープリントが必要です。ハブからではなく、必ずその拠点の担当者から入手してください。</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>登録</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>フィンガープリント</translation>
    </message>
    <message>
        <source>Pinned so far</source>
        <translation>登録済み</translation>
    </message>
    <message>
        <source>%1 is pinned.</source>
        <translation>%1を登録しました。</translation>
    </message>
    <message>
        <source>A study from another computer</source>
        <translation>他のコンピューターからの研究</translation>
    </message>
    <message>
        <source>This study has ended.</source>
        <translation>この研究は終了しています。</translation>
    </message>
    <message>
        <source>The decision is about this one study. The counts below are exact, and stay on this computer.</source>
        <translation>この決定は、この研究だけに適用されます。以下の件数は正確な値で、このコンピューターから出ることはありません。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>辞退</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>No two records without a patient id are of the same person</source>
        <translation>患者IDのない記録に、同じ人のものは2件以上ない</translation>
    </message>
    <message>
        <source>This hospital records the labels that no patient has</source>
        <translation>該当患者のいないラベルも、この病院で記録している</translation>
    </message>
    <message>
        <source>Choose whether to approve or decline.</source>
        <translation>承認するか拒否するかを選んでください。</translation>
    </message>
    <message>
        <source>No patient here has the label %1. If this hospital does record it, tick the box.</source>
        <translation>ラベル%1を持つ患者がいません。この病院で記録しているラベルなら、チェックを入れてください。</translation>
    </message>
    <message>
        <source>The study is approved.</source>
        <translation>研究を承認しました。</translation>
    </message>
    <message>
        <source>The study is declined.</source>
        <translation>研究を辞退しました。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Adapting</name>
    <message>
        <source>Adapt a model to this hospital</source>
        <translation>モデルを当院に適応</translation>
    </message>
    <message>
        <source>This blends the model with what this workspace&apos;s patients teach, which needs no noise and spends no budget. The result is not covered by ε, so it stays at this hospital.</source>
        <translation>このワークスペースの患者で学習したモデルと混合します。ノイズは不要で、予算も使いません。結果は ε の保証外のため、当院の外には出さないでください。</translation>
    </message>
    <message>
        <source>Adapting…</source>
        <translation>適応中…</translation>
    </message>
    <message>
        <source>This hospital alone</source>
        <translation>当院単独</translation>
    </message>
    <message>
        <source>The model as given</source>
        <translation>受け取ったモデル</translation>
    </message>
    <message>
        <source>Adapted</source>
        <translation>適応後</translation>
    </message>
    <message>
        <source>Saved %1. The figures are AUROC by cross-validation on this workspace&apos;s patients, and flatter a model that was trained on them.</source>
        <translation>%1 を保存しました。数値はこのワークスペースの患者での交差検証による AUROC で、同じ患者で学習したモデルでは高めに出ます。</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>Adapt and save…</source>
        <translation>適応して保存…</translation>
    </message>
    <message>
        <source>Save the adapted model</source>
        <translation>適応したモデルを保存</translation>
    </message>
</context>
<context>
    <name>fcm::ui::AudiencePage</name>
    <message>
        <source>Try a note</source>
        <translation>試してみる</translation>
    </message>
    <message>
        <source>Invent the patient. Nothing that is typed here is kept.</source>
        <translation>架空の患者で書いてください。入力した内容は保存されません。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>A note to mask</source>
        <translation>マスクする記録</translation>
    </message>
    <message>
        <source>Type a clinical note, in English, German or Japanese</source>
        <translation>診療記録を日本語、英語、ドイツ語のいずれかで入力してください</translation>
    </message>
    <message>
        <source>The box takes up to %1 characters.</source>
        <translation>入力できるのは%1文字までです。</translation>
    </message>
    <message>
        <source>The four levels appear here as you type.</source>
        <translation>入力に合わせて、ここに4つのレベルが表示されます。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::BordersTablePage</name>
    <message>
        <source>One table</source>
        <translation>ひとつの表</translation>
    </message>
    <message>
        <source>Patients at each hospital</source>
        <translation>病院ごとの患者数</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Heart failure</source>
        <translation>心不全</translation>
    </message>
    <message>
        <source>Atrial fibrillation</source>
        <translation>心房細動</translation>
    </message>
    <message>
        <source>Type 2 diabetes</source>
        <translation>2型糖尿病</translation>
    </message>
    <message>
        <source>Kidney function (eGFR) under 60</source>
        <translation>腎機能（eGFR）60未満</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Each hospital adds noise to its counts before they leave (ε = %1). The ± is that noise&apos;s 95% margin.</source>
        <translation>各病院は人数にノイズを加えてから送ります（ε = %1）。± はそのノイズの95%の幅です。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CandidateTable</name>
    <message>
        <source>Likely</source>
        <translation>有力</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>可能性あり</translation>
    </message>
    <message>
        <source>Not documented</source>
        <translation>記載なし</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>対象外</translation>
    </message>
    <message>
        <source>Meets every inclusion that the rules can check, and no exclusion is in doubt.</source>
        <translation>ルールで確認できる選択基準をすべて満たし、疑わしい除外基準もありません。</translation>
    </message>
    <message>
        <source>Nothing rules the patient out, but the notes leave something unknown.</source>
        <translation>除外する理由はありませんが、記録からは不明な点があります。</translation>
    </message>
    <message>
        <source>Nothing rules the patient out, but the notes never speak of something that is required.</source>
        <translation>除外する理由はありませんが、必須の事項が記録に一度も出てきません。</translation>
    </message>
    <message>
        <source>Fails an inclusion, meets an exclusion, or has died.</source>
        <translation>選択基準を満たさない、除外基準に該当する、または死亡しています。</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年齢</translation>
    </message>
    <message>
        <source>Last visit</source>
        <translation>最終受診</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>未確定</translation>
    </message>
    <message>
        <source>How many criteria are unknown, or were not checked</source>
        <translation>不明または未確認の基準の数</translation>
    </message>
    <message>
        <source>Notes have been added since the decision.</source>
        <translation>判断の後に記録が追加されています。</translation>
    </message>
    <message>
        <source>Deceased</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Prospect</source>
        <translation>見込み</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>The trained model&apos;s score, from 0 to 1</source>
        <translation>学習済みモデルのスコア（0～1）</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CandidatesTab</name>
    <message>
        <source>Whom to list</source>
        <translation>表示する患者</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候補者</translation>
    </message>
    <message>
        <source>Still to decide</source>
        <translation>未判断</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Every patient</source>
        <translation>すべての患者</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新規</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>What ranks the patients</source>
        <translation>患者を並べる基準</translation>
    </message>
    <message>
        <source>By the rules</source>
        <translation>ルール順</translation>
    </message>
    <message>
        <source>By the model</source>
        <translation>モデル順</translation>
    </message>
    <message>
        <source>Patients screened</source>
        <translation>スクリーニング済み</translation>
    </message>
    <message>
        <source>Over all their records. Those who opted out are left out.</source>
        <translation>患者のすべての記録が対象です。オプトアウトした患者は除きます。</translation>
    </message>
    <message>
        <source>No records have been screened. Import some, or choose the trial again.</source>
        <translation>スクリーニングした記録がありません。記録を取り込むか、試験を選び直してください。</translation>
    </message>
    <message>
        <source>The Funnel tab shows how many patients each rule lets through.</source>
        <translation>「絞り込み」タブで、各ルールを通過する患者数を確認できます。</translation>
    </message>
    <message>
        <source>Reason for the decision: %1</source>
        <translation>判断の理由: %1</translation>
    </message>
    <message>
        <source>By a clinician.</source>
        <translation>臨床医による確定です。</translation>
    </message>
    <message>
        <source>Patients, the best first</source>
        <translation>患者（有力な順）</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>All hospitals</source>
        <translation>すべての病院</translation>
    </message>
    <message>
        <source>New (%1)</source>
        <translation>新規 (%1)</translation>
    </message>
    <message>
        <source>Screening…</source>
        <translation>スクリーニング中…</translation>
    </message>
    <message>
        <source>Nobody to show</source>
        <translation>該当者なし</translation>
    </message>
    <message>
        <source>No patient fits this filter.</source>
        <translation>この条件に合う患者はいません。</translation>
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
        <translation>未対応付けのみ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search codes and their texts</source>
        <translation>コードと名称を検索</translation>
    </message>
    <message>
        <source>Codes, the commonest first</source>
        <translation>コード(多い順)</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>コード</translation>
    </message>
    <message>
        <source>Linked to</source>
        <translation>対応する概念</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>対応なし</translation>
    </message>
    <message>
        <source>Diagnoses, values, drugs, procedures and allergies: %1. Not linked to a concept or a measure: %2. A rule can still ask for those by their code. The 500 commonest codes that match are shown.</source>
        <translation>診断・検査値・薬剤・処置・アレルギー: %1件。概念や測定項目に対応しないもの: %2件。これらもルールでコードを指定すれば検索できます。一致するコードのうち、多い順に500件を表示します。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CohortTableView</name>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>有病割合</translation>
    </message>
    <message>
        <source>Kaplan–Meier curve</source>
        <translation>カプラン・マイヤー曲線</translation>
    </message>
    <message>
        <source>Table 1</source>
        <translation>表1</translation>
    </message>
    <message>
        <source>Patients who meet both rows</source>
        <translation>両方の行に該当する患者</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>併存</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>How many patients meet each two rows. Tick “Count the rows in pairs too”.</source>
        <translation>2つの行の両方に該当する患者数です。「行の組み合わせも数える」を選んでください。</translation>
    </message>
    <message>
        <source>The share still free of an outcome. It needs an index date and an outcome.</source>
        <translation>アウトカムが未発生の割合です。起点日とアウトカムが必要です。</translation>
    </message>
    <message>
        <source>Every row, among all</source>
        <translation>全患者での各行</translation>
    </message>
    <message>
        <source>All</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>女性</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>男性</translation>
    </message>
    <message>
        <source>Other or unknown</source>
        <translation>その他・不明</translation>
    </message>
    <message>
        <source>Under 18</source>
        <translation>18歳未満</translation>
    </message>
    <message>
        <source>18 to 39</source>
        <translation>18～39歳</translation>
    </message>
    <message>
        <source>40 to 64</source>
        <translation>40～64歳</translation>
    </message>
    <message>
        <source>65 to 79</source>
        <translation>65～79歳</translation>
    </message>
    <message>
        <source>80 or over</source>
        <translation>80歳以上</translation>
    </message>
    <message>
        <source>Age unknown</source>
        <translation>年齢不明</translation>
    </message>
    <message>
        <source>Exact, and not covered by ε</source>
        <translation>正確な値(εの対象外)</translation>
    </message>
    <message>
        <source>Noised, at ε = %1</source>
        <translation>ノイズ付き(ε = %1)</translation>
    </message>
    <message>
        <source>A rehearsal at ε = %1, not covered by ε</source>
        <translation>ε = %1でのリハーサル(εの対象外)</translation>
    </message>
    <message>
        <source>A real table of %1, at ε = %2. It may be shared.</source>
        <translation>%1に作成した本番の表(ε = %2)。共有できます。</translation>
    </message>
    <message>
        <source>It must stay in this hospital.</source>
        <translation>院外には持ち出せません。</translation>
    </message>
    <message>
        <source>Percentages are of those for whom a row is known.</source>
        <translation>割合の分母は、その行が判明している患者です。</translation>
    </message>
    <message>
        <source>Square brackets hold the 95% interval of the noise.</source>
        <translation>角括弧内はノイズの95%区間です。</translation>
    </message>
    <message>
        <source>Left out, since they may or may not belong: %1.</source>
        <translation>該当するか不明なため除外: %1人。</translation>
    </message>
    <message>
        <source>Ids at several hospitals, which each count as one person: %1.</source>
        <translation>複数の病院にあり、それぞれ1人と数えるID: %1件。</translation>
    </message>
    <message>
        <source>No answer yet.</source>
        <translation>まだ回答がありません。</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>正確な値</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Outcome unknown</source>
        <translation>アウトカム不明</translation>
    </message>
    <message>
        <source>Free of: %1</source>
        <translation>未発生: %1</translation>
    </message>
    <message>
        <source>Days since the index date</source>
        <translation>起点日からの日数</translation>
    </message>
    <message>
        <source>Share without the outcome</source>
        <translation>アウトカム未発生の割合</translation>
    </message>
    <message>
        <source>Show the prevalence or the curve first.</source>
        <translation>先に有病割合か曲線を表示してください。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CohortsPage</name>
    <message>
        <source>Hospitals: %1. The 95% intervals will be ±%2 for the patients and ±%3 for a row.</source>
        <translation>病院数: %1。95%区間は、患者数で±%2、各行で±%3になります。</translation>
    </message>
    <message>
        <source>Within a group: ±%1.</source>
        <translation>グループ内: ±%1。</translation>
    </message>
    <message>
        <source>At the curve&apos;s end, for 1,000 patients: ±%1 or more.</source>
        <translation>曲線の終点(患者1,000人の場合): ±%1以上。</translation>
    </message>
    <message>
        <source>Cohorts</source>
        <translation>コホート</translation>
    </message>
    <message>
        <source>Tables that were paid for</source>
        <translation>予算を使った表</translation>
    </message>
    <message>
        <source>Earlier tables</source>
        <translation>以前の表</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation>表を保存…</translation>
    </message>
    <message>
        <source>Save the figure…</source>
        <translation>図を保存…</translation>
    </message>
    <message>
        <source>Train on this cohort</source>
        <translation>このコホートで学習</translation>
    </message>
    <message>
        <source>Each hospital spends ε = %1</source>
        <translation>各病院の消費：ε = %1</translation>
    </message>
    <message>
        <source>One charge pays for the whole table. Fewer rows and groups make its intervals narrower.</source>
        <translation>表全体で予算の消費は1回です。行やグループを減らすと区間が狭くなります。</translation>
    </message>
    <message>
        <source>Masking level of the records that are counted</source>
        <translation>集計する記録のマスキングレベル</translation>
    </message>
    <message>
        <source>0 · Original</source>
        <translation>0 · 原文</translation>
    </message>
    <message>
        <source>1 · Parent</source>
        <translation>1 · 上位概念</translation>
    </message>
    <message>
        <source>2 · Category</source>
        <translation>2 · カテゴリ</translation>
    </message>
    <message>
        <source>3 · Placeholder</source>
        <translation>3 · プレースホルダー</translation>
    </message>
    <message>
        <source>Through the hub…</source>
        <translation>ハブ経由…</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>正確な値</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>Here, for real…</source>
        <translation>ここで本番実行…</translation>
    </message>
    <message>
        <source>This workspace has no records. Import some, or ask the federation&apos;s sites through the hub.</source>
        <translation>このワークスペースには記録がありません。記録を取り込むか、ハブ経由で各拠点に問い合わせてください。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>集計中…</translation>
    </message>
    <message>
        <source>Spend privacy budget?</source>
        <translation>プライバシー予算を消費しますか？</translation>
    </message>
    <message>
        <source>Each hospital that can pay is charged ε = %1, which is never refunded. The table may then be shared.</source>
        <translation>予算の足りる各病院でε = %1を消費します。返還はされません。作成した表は共有できます。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>集計</translation>
    </message>
    <message>
        <source>A table through the hub</source>
        <translation>ハブ経由で表を作成</translation>
    </message>
    <message>
        <source>Each site that accepts spends ε = %1 of its own budget, once. The hub and the sites see the rules. A site whose policy does not allow this waits for its privacy officer.</source>
        <translation>承諾した各拠点は、自身の予算からε = %1を1回消費します。ルールはハブと各拠点に見えます。ポリシーで許可されていない拠点は、プライバシー責任者の判断を待ちます。</translation>
    </message>
    <message>
        <source>There is no table to save yet.</source>
        <translation>保存できる表がまだありません。</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>表を保存</translation>
    </message>
    <message>
        <source>For a word processor (*.html);;Every figure (*.csv);;JSON (*.json)</source>
        <translation>ワープロ用 (*.html);;すべての数値 (*.csv);;JSON (*.json)</translation>
    </message>
    <message>
        <source>Saved. It may be shared.</source>
        <translation>保存しました。共有できます。</translation>
    </message>
    <message>
        <source>Saved. It is not covered by ε.</source>
        <translation>保存しました。εの対象外です。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Comparison</name>
    <message>
        <source>Compare saved runs</source>
        <translation>保存した実行の比較</translation>
    </message>
    <message>
        <source>Runs to compare</source>
        <translation>比較する実行</translation>
    </message>
    <message>
        <source>The runs&apos; figures, and the settings in which they differ</source>
        <translation>各実行の数値と、異なる設定</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Plot against</source>
        <translation>横軸</translation>
    </message>
    <message>
        <source>Save the chart…</source>
        <translation>グラフを保存…</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>Run %1 (real, noised)</source>
        <translation>実行%1（本番、ノイズ付き）</translation>
    </message>
    <message>
        <source>Run %1 (rehearsal)</source>
        <translation>実行%1（リハーサル）</translation>
    </message>
    <message>
        <source>Seconds over the links</source>
        <translation>回線上の秒数</translation>
    </message>
    <message>
        <source>Training steps</source>
        <translation>学習ステップ</translation>
    </message>
    <message>
        <source>Megabytes sent</source>
        <translation>送信量（MB）</translation>
    </message>
    <message>
        <source>The runs&apos; learning curves</source>
        <translation>各実行の学習曲線</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Confirmations</name>
    <message>
        <source>Before anything is released</source>
        <translation>値を送り出す前に</translation>
    </message>
    <message>
        <source>The guarantee rests on things that only a person can know. What you confirm is logged.</source>
        <translation>この保証は、人にしか分からない事柄を前提とします。確認した内容はログに記録されます。</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Some images from %1 have no patient id.</source>
        <translation>%1の画像の一部に患者IDがありません。</translation>
    </message>
    <message>
        <source>Some notes from %1 have no patient id.</source>
        <translation>%1の診療記録の一部に患者IDがありません。</translation>
    </message>
    <message>
        <source>If one person can have several, ε would not protect them: erase that import, and import it again with the column of patient ids.</source>
        <translation>1人に複数の記録がありうる場合、εはその人を保護しません。そのインポートを消去し、患者IDの列を指定してインポートし直してください。</translation>
    </message>
    <message>
        <source>No two of them are of the same person</source>
        <translation>同じ人のものは2件以上ない</translation>
    </message>
    <message>
        <source>Hospitals&apos; names leave with the results. These came from the records of only a few patients: %1.</source>
        <translation>病院名は結果とともに外部へ出ます。次の名前は、少数の患者の記録だけに由来します：%1。</translation>
    </message>
    <message>
        <source>They are the names of hospitals</source>
        <translation>これらは病院の名前である</translation>
    </message>
    <message>
        <source>An id at several hospitals</source>
        <translation>複数の病院にある同じID</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>同一人物</translation>
    </message>
    <message>
        <source>Other people: each hospital has its own ids</source>
        <translation>別人：病院ごとに独自のID</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CostCard</name>
    <message>
        <source>AUROC against ε at each masking level</source>
        <translation>マスキングレベル別のεとAUROC</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>採用</translation>
    </message>
    <message>
        <source>Target AUROC</source>
        <translation>目標AUROC</translation>
    </message>
    <message>
        <source>The AUROC that the study needs: 0.5 is chance, and 1 is perfect</source>
        <translation>研究に必要なAUROCです。0.5は偶然、1は完全です</translation>
    </message>
    <message>
        <source>Give the study this ε and masking level</source>
        <translation>このεとマスキングレベルを研究に設定します</translation>
    </message>
    <message>
        <source>What privacy costs, rehearsed</source>
        <translation>保護の代償（リハーサル）</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>ε (smaller is more private)</source>
        <translation>ε（小さいほど保護が強い）</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>レベル%1</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>Rehearsing…</source>
        <translation>リハーサル中…</translation>
    </message>
    <message>
        <source>Measure rehearses the study at each ε and masking level. It spends no budget.</source>
        <translation>「測定」は各εとマスキングレベルでリハーサルを行います。予算は消費しません。</translation>
    </message>
    <message>
        <source>After %1 of %2: </source>
        <translation>%2件中%1件の時点：</translation>
    </message>
</context>
<context>
    <name>fcm::ui::CriteriaTab</name>
    <message>
        <source>Criteria and their rules. Enter edits one.</source>
        <translation>基準とそのルール。Enterで編集します。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>編集…</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種別</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>該当</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>非該当</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Inclusion</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>人の判断が必要</translation>
    </message>
    <message>
        <source>Edited: %1</source>
        <translation>編集済み：%1</translation>
    </message>
    <message>
        <source>In part: %1</source>
        <translation>一部：%1</translation>
    </message>
    <message>
        <source>Checked by a rule: %1. In part: %2. Left for a person: %3. Read the rules before you rely on them. The figures count patients.</source>
        <translation>ルールで確認：%1件。一部のみ：%2件。人の判断が必要：%3件。頼る前にルールを読んでください。数値は患者数です。</translation>
    </message>
    <message>
        <source>Select a criterion on the Criteria tab first.</source>
        <translation>先に「基準」タブで基準を選択してください。</translation>
    </message>
    <message>
        <source>Edit of a criterion</source>
        <translation>基準の編集</translation>
    </message>
    <message>
        <source>New criterion</source>
        <translation>新しい基準</translation>
    </message>
    <message>
        <source>Removal of a criterion</source>
        <translation>基準の削除</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Dialog</name>
    <message>
        <source>Medical, with no concept</source>
        <translation>医学用語（概念なし）</translation>
    </message>
    <message>
        <source>What is “%1”?</source>
        <translation>「%1」は何ですか？</translation>
    </message>
    <message>
        <source>Mask as this</source>
        <translation>これとしてマスク</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Type a concept, or a kind such as name, date or occupation</source>
        <translation>概念（英語）か、氏名・日付・職業などの種類を入力</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>Export masked notes</source>
        <translation>マスクした記録のエクスポート</translation>
    </message>
    <message>
        <source>CSV (*.csv);;JSON Lines (*.jsonl);;Zip with a manifest (*.zip)</source>
        <translation>CSV (*.csv);;JSON Lines (*.jsonl);;マニフェスト付きZip (*.zip)</translation>
    </message>
    <message>
        <source>Exported 1 note.</source>
        <translation>記録を1件エクスポートしました。</translation>
    </message>
    <message>
        <source>Exported %1 notes.</source>
        <translation>記録を%1件エクスポートしました。</translation>
    </message>
    <message>
        <source> Left out: %1.</source>
        <translation> 除外：%1。</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>ファイルを選択…</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Identifiers</source>
        <translation>識別子</translation>
    </message>
    <message>
        <source>Placeholders, such as [NAME]</source>
        <translation>[NAME] などのプレースホルダー</translation>
    </message>
    <message>
        <source>Invented names, places and numbers</source>
        <translation>架空の氏名・地名・番号</translation>
    </message>
    <message>
        <source>Among invented names, a name that was missed does not stand out.</source>
        <translation>架空の氏名の中では、見落とされた氏名が目立ちません。</translation>
    </message>
    <message>
        <source>Include labels, masked like the text</source>
        <translation>ラベルを含める（本文と同様にマスク）</translation>
    </message>
    <message>
        <source>Also include notes that are not approved for this level: %1</source>
        <translation>このレベルで未承認の診療記録も含める：%1件</translation>
    </message>
    <message>
        <source>Approved for this level: %1. Identifiers go at every level, and every id becomes a pseudonym. Notes that are held back, opted out or in another language never leave.</source>
        <translation>このレベルで承認済み: %1。識別子はどのレベルでも除かれ、ID はすべて仮名になります。保留中、オプトアウト済み、またはその他の言語の記録は決して外に出ません。</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>All hospitals</source>
        <translation>すべての病院</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Remove them</source>
        <translation>削除する</translation>
    </message>
    <message>
        <source>Shift them for each patient</source>
        <translation>患者ごとにずらす</translation>
    </message>
    <message>
        <source>Shift them; 03/04 is 3 April</source>
        <translation>ずらす（03/04は4月3日）</translation>
    </message>
    <message>
        <source>Shift them; 03/04 is March 4</source>
        <translation>ずらす（03/04は3月4日）</translation>
    </message>
    <message>
        <source>with %1 confidence, at most %2 of the %3 unread notes (%4) have a miss.</source>
        <translation>信頼度%1で、未読の%3件のうち見落としがあるのは最大%2件（%4）です。</translation>
    </message>
    <message>
        <source>Sign off a batch</source>
        <translation>一括承認</translation>
    </message>
    <message>
        <source>Draw the sample</source>
        <translation>標本を抽出</translation>
    </message>
    <message>
        <source>Read a random sample of the waiting notes at level %1, and approve the rest on its strength. A sampled note that you correct or hold back counts as a miss, so settle the terms first.</source>
        <translation>確認待ちの記録から無作為に選んだ標本をレベル%1で読み、その結果に基づいて残りを承認します。標本の記録を修正または保留すると見落としに数えるため、先に用語を確定してください。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Notes to read</source>
        <translation>読む件数</translation>
    </message>
    <message>
        <source>No notes to read.</source>
        <translation>読む記録はありません。</translation>
    </message>
    <message>
        <source>If you find no miss, then %1</source>
        <translation>見落としがなければ、%1</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>一括承認</translation>
    </message>
    <message>
        <source>Read the sample</source>
        <translation>標本を読む</translation>
    </message>
    <message>
        <source>The batch has %1 notes, at level %2. Of the sample of %3, you have read %4, and %5 had a miss.</source>
        <translation>対象はレベル%2の記録%1件です。標本%3件のうち%4件を読み、%5件に見落としがありました。</translation>
    </message>
    <message>
        <source>So %1</source>
        <translation>したがって、%1</translation>
    </message>
    <message>
        <source>If you find no more, then %1</source>
        <translation>これ以上見つからなければ、%1</translation>
    </message>
    <message>
        <source>Signing off approves the unread notes in your name, as they stand, with any flagged words still in them. The audit log records the bound.</source>
        <translation>一括承認すると、未読の記録は要確認の語を含んだまま、あなたの名前で承認されます。上限値は監査ログに記録されます。</translation>
    </message>
    <message>
        <source>Discard the batch</source>
        <translation>一括承認を破棄</translation>
    </message>
    <message>
        <source>Erase this import?</source>
        <translation>このインポートを消去しますか？</translation>
    </message>
    <message>
        <source>The %1 images that “%2” added will be erased from this workspace. Privacy budget that was spent on them stays spent.</source>
        <translation>「%2」で追加した画像%1枚を、このワークスペースから消去します。消費済みのプライバシー予算は戻りません。</translation>
    </message>
    <message>
        <source>The %1 notes that “%2” added will be erased from this workspace, with their decisions and approvals. Privacy budget that was spent on them stays spent.</source>
        <translation>「%2」で追加した記録%1件を、判断と承認も含めてこのワークスペースから消去します。消費済みのプライバシー予算は戻りません。</translation>
    </message>
    <message>
        <source>Every saved rehearsal goes too, since it may have learnt from them.</source>
        <translation>これらから学習した可能性があるため、保存済みのリハーサルもすべて消去されます。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>Erased 1 image.</source>
        <translation>画像を1枚消去しました。</translation>
    </message>
    <message>
        <source>Erased %1 images.</source>
        <translation>画像を%1枚消去しました。</translation>
    </message>
    <message>
        <source>Erased 1 note.</source>
        <translation>記録を1件消去しました。</translation>
    </message>
    <message>
        <source>Erased %1 notes.</source>
        <translation>記録を%1件消去しました。</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>取り込み元</translation>
    </message>
    <message>
        <source>Imports</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>What the selected import skipped (the first 2,000)</source>
        <translation>選択したインポートでスキップされたもの（先頭2,000件）</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>取り込み元</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Already there</source>
        <translation>既存</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Erase this import…</source>
        <translation>このインポートを消去…</translation>
    </message>
    <message>
        <source>Images left out: %1.</source>
        <translation>除外される画像：%1枚。</translation>
    </message>
    <message>
        <source>Erase this patient for good?</source>
        <translation>この患者を完全に消去しますか？</translation>
    </message>
    <message>
        <source>Notes without a patient id that mention one of theirs, and were left: %1.</source>
        <translation>この患者のIDに言及しているが、患者IDがないため残した診療記録: %1 件。</translation>
    </message>
    <message>
        <source>Traces may remain until the file can be rewritten: %1</source>
        <translation>ファイルを書き直せるまで痕跡が残る可能性があります: %1</translation>
    </message>
    <message>
        <source>Rows that matched nobody: %1 of %2.</source>
        <translation>該当者のいない行: %2 行中 %1 行。</translation>
    </message>
    <message>
        <source>So will its coded facts: %1.</source>
        <translation>コード化データ%1件も同様です。</translation>
    </message>
    <message>
        <source>Everything of patient “%1” at %2 will be erased from this workspace, and so will every saved rehearsal, which may have learnt from them. This cannot be undone. Backups, exports and real runs are not changed.</source>
        <translation>%2の患者「%1」に関するすべてと、この患者から学習した可能性のある保存済みリハーサルすべてを、このワークスペースから消去します。元には戻せません。バックアップ、エクスポート、本番実行は変更されません。</translation>
    </message>
    <message>
        <source>Erased the patient. Notes: %1. Images: %2. Coded facts: %3.</source>
        <translation>患者を消去しました。記録: %1件。画像: %2件。コード化データ: %3件。</translation>
    </message>
    <message>
        <source>Find a patient</source>
        <translation>患者を検索</translation>
    </message>
    <message>
        <source>Give any of the patient&apos;s ids.</source>
        <translation>患者のIDをどれか1つ入力してください。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Patient id</source>
        <translation>患者ID</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Show their timeline</source>
        <translation>経過を表示</translation>
    </message>
    <message>
        <source>Erase them…</source>
        <translation>消去…</translation>
    </message>
    <message>
        <source>Coded facts</source>
        <translation>コード化データ</translation>
    </message>
    <message>
        <source>Labels, by note or patient</source>
        <translation>記録別または患者別のラベル</translation>
    </message>
    <message>
        <source>Matched 1 note.</source>
        <translation>記録1件に対応付けました。</translation>
    </message>
    <message>
        <source>Matched %1 notes.</source>
        <translation>記録%1件に対応付けました。</translation>
    </message>
    <message>
        <source>Ids of patients who opted out</source>
        <translation>オプトアウトした患者のID</translation>
    </message>
    <message>
        <source>Patients on the opt-out list: %1. Notes left out: %2.</source>
        <translation>オプトアウト一覧の患者：%1人。除外される記録：%2件。</translation>
    </message>
    <message>
        <source>A presentation opens and saves no files.</source>
        <translation>発表中はファイルを開くことも保存することもできません。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Save figure</source>
        <translation>図を保存</translation>
    </message>
    <message>
        <source>Picture (*.png);;Drawing (*.svg);;Values (*.csv)</source>
        <translation>画像 (*.png);;ベクター画像 (*.svg);;数値 (*.csv)</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定項目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Use these settings</source>
        <translation>この設定を使う</translation>
    </message>
    <message>
        <source>Shared on %1.</source>
        <translation>共有日時：%1。</translation>
    </message>
    <message>
        <source>Synthetic data: every patient is invented.</source>
        <translation>合成データ：患者はすべて架空です。</translation>
    </message>
    <message>
        <source>It has no results: only those that ε covers are shared.</source>
        <translation>結果は含まれません。共有されるのはεの対象となる結果だけです。</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>報告書を保存…</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>報告書の保存</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Share the study</source>
        <translation>研究の共有</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>One zip with the settings, the shareable report, and the results and figures of a real run. It holds no note, and no figure that the ledger was not charged for, so rehearsals are not offered.</source>
        <translation>設定、共有版の報告書、本番実行の結果と図を1つのZipにまとめます。診療記録や、台帳に計上されていない数値は含めないため、リハーサルは選べません。</translation>
    </message>
    <message>
        <source>Run %1 · %2</source>
        <translation>実行%1 · %2</translation>
    </message>
    <message>
        <source>The study as it is set now, without results</source>
        <translation>現在の設定のみ（結果なし）</translation>
    </message>
    <message>
        <source>Shared studies (*.zip)</source>
        <translation>共有された研究 (*.zip)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1を保存しました。</translation>
    </message>
    <message>
        <source>Open a shared study</source>
        <translation>共有された研究を開く</translation>
    </message>
    <message>
        <source>Back up the workspace</source>
        <translation>ワークスペースのバックアップ</translation>
    </message>
    <message>
        <source>Workspaces (*.fcm)</source>
        <translation>ワークスペース (*.fcm)</translation>
    </message>
    <message>
        <source>Backed up to %1. It opens with today&apos;s passphrases.</source>
        <translation>%1にバックアップしました。現時点のパスフレーズで開けます。</translation>
    </message>
    <message>
        <source>Backed up to %1. It holds the notes, and is not encrypted.</source>
        <translation>%1にバックアップしました。診療記録を含み、暗号化されていません。</translation>
    </message>
    <message>
        <source>The vocabulary is now %1. %2</source>
        <translation>用語集を%1に変更しました。%2</translation>
    </message>
    <message>
        <source>Vocabulary and tagger</source>
        <translation>用語集とタガー</translation>
    </message>
    <message>
        <source>Find terms again</source>
        <translation>用語を再検出</translation>
    </message>
    <message>
        <source>This workspace&apos;s terms were found with the vocabulary “%1”: %2 concepts and %3 terms. If you change it, your decisions are kept, and approved notes whose masked text changes go back to the queue.</source>
        <translation>このワークスペースの用語は、用語集「%1」（概念%2件、用語%3件）で検出されました。変更しても判断は保持され、マスク後の本文が変わる承認済みの記録は確認待ちに戻ります。</translation>
    </message>
    <message>
        <source>The standard vocabulary</source>
        <translation>標準の用語集</translation>
    </message>
    <message>
        <source>UMLS, MeSH XML, OBO or a table of local terms</source>
        <translation>UMLS、MeSH XML、OBO、または院内用語の表</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Import files…</source>
        <translation>ファイルをインポート…</translation>
    </message>
    <message>
        <source>Import a UMLS folder…</source>
        <translation>UMLSフォルダーをインポート…</translation>
    </message>
    <message>
        <source>Imported before…</source>
        <translation>インポート済みから選択…</translation>
    </message>
    <message>
        <source>Compiled vocabulary</source>
        <translation>コンパイル済みの用語集</translation>
    </message>
    <message>
        <source>Vocabularies (*.fcmv)</source>
        <translation>用語集 (*.fcmv)</translation>
    </message>
    <message>
        <source>A UMLS release, MeSH XML, OBO files and tables of local terms add to the standard vocabulary.</source>
        <translation>UMLS、MeSH XML、OBOファイル、院内用語の表は、標準の用語集に追加されます。</translation>
    </message>
    <message>
        <source>BERT tagger</source>
        <translation>BERTタガー</translation>
    </message>
    <message>
        <source>Off. To turn it on, give a model&apos;s folder, or the name of one you downloaded.</source>
        <translation>オフ。使うには、モデルのフォルダーか、ダウンロード済みモデルの名前を入力します。</translation>
    </message>
    <message>
        <source>BERT tagger (much slower)</source>
        <translation>BERTタガー（かなり低速）</translation>
    </message>
    <message>
        <source>A comparison needs two saved runs. Change a setting, and rehearse again.</source>
        <translation>比較には保存した実行が2つ必要です。設定を変えて、もう一度リハーサルしてください。</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往復時間</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ms</translation>
    </message>
    <message>
        <source>Jitter (±)</source>
        <translation>ジッター（±）</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>帯域幅</translation>
    </message>
    <message>
        <source> Mbit/s</source>
        <translation> Mbit/s</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>無制限</translation>
    </message>
    <message>
        <source>Packet loss</source>
        <translation>パケット損失</translation>
    </message>
    <message>
        <source>Drops out after</source>
        <translation>切断までの更新数</translation>
    </message>
    <message>
        <source> updates</source>
        <translation> 回</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Returns in</source>
        <translation>復帰までの時間</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Site %1</source>
        <translation>拠点%1</translation>
    </message>
    <message>
        <source>Every site</source>
        <translation>すべての拠点</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>モデル (*.safetensors)</translation>
    </message>
    <message>
        <source>Exported the model, with its card in %1.</source>
        <translation>モデルをエクスポートしました。モデルカードは%1です。</translation>
    </message>
    <message>
        <source>Export the model of run %1</source>
        <translation>実行%1のモデルをエクスポート</translation>
    </message>
    <message>
        <source>The weights are saved as safetensors, with a model card beside them. No budget is spent.</source>
        <translation>重みをsafetensors形式で、モデルカードとともに保存します。予算は消費しません。</translation>
    </message>
    <message>
        <source>Export model</source>
        <translation>モデルのエクスポート</translation>
    </message>
    <message>
        <source>New criterion</source>
        <translation>新しい基準</translation>
    </message>
    <message>
        <source>Edit criterion</source>
        <translation>基準の編集</translation>
    </message>
    <message>
        <source>The rule holds when the words do, so a patient who meets an exclusion&apos;s rule is ruled out.</source>
        <translation>ルールは文言が当てはまるときに成立します。除外基準のルールに該当する患者は対象外になります。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>種別</translation>
    </message>
    <message>
        <source>Inclusion</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>The protocol&apos;s words</source>
        <translation>実施計画書の文言</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Left empty, the rule is read from the words.</source>
        <translation>空欄にすると、文言からルールを読み取ります。</translation>
    </message>
    <message>
        <source>What a rule can say</source>
        <translation>ルールの書き方</translation>
    </message>
    <message>
        <source>This needs a person.</source>
        <translation>これは人の判断が必要です。</translation>
    </message>
    <message>
        <source>The rule is understood.</source>
        <translation>ルールを解釈できました。</translation>
    </message>
    <message>
        <source>Understood as: %1</source>
        <translation>解釈：%1</translation>
    </message>
    <message>
        <source>Trials added: %1. Already here: %2.</source>
        <translation>追加した試験：%1件。登録済み：%2件。</translation>
    </message>
    <message>
        <source>Studies skipped: %1. %2</source>
        <translation>スキップした試験: %1 件。%2</translation>
    </message>
    <message>
        <source>Add trials</source>
        <translation>試験の追加</translation>
    </message>
    <message>
        <source>Criteria (*.json *.jsonl *.txt *.md *.docx *.odt *.pdf *.gz *.zip);;All files (*)</source>
        <translation>基準 (*.json *.jsonl *.txt *.md *.docx *.odt *.pdf *.gz *.zip);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Paste a trial&apos;s criteria</source>
        <translation>試験の基準の貼り付け</translation>
    </message>
    <message>
        <source>A heading, and then one criterion on each line. A study&apos;s JSON will do too.</source>
        <translation>見出しに続けて、基準を英語で1行に1つずつ書きます。試験のJSONも使えます。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Short, such as its NCT number. JSON brings its own.</source>
        <translation>NCT番号などの短い名前。JSONでは不要です。</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Rename trial</source>
        <translation>試験名の変更</translation>
    </message>
    <message>
        <source>A trained model knows its trial by name, so a new name needs a new model.</source>
        <translation>学習済みモデルは試験を名前で識別するため、名前を変えると再学習が必要です。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>表題</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新しい名前</translation>
    </message>
    <message>
        <source>Criterion %1: %2</source>
        <translation>基準%1: %2</translation>
    </message>
    <message>
        <source>Declined to take part</source>
        <translation>参加を辞退</translation>
    </message>
    <message>
        <source>Could not be reached</source>
        <translation>連絡が取れない</translation>
    </message>
    <message>
        <source>Their doctor advises against it</source>
        <translation>主治医が推奨しない</translation>
    </message>
    <message>
        <source>Reject the patient</source>
        <translation>患者を却下</translation>
    </message>
    <message>
        <source>The reason goes into the screening log. Choose one, or type your own.</source>
        <translation>理由はスクリーニングログに記録されます。選択するか、入力してください。</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Choose or type a reason.</source>
        <translation>理由を選択するか、入力してください。</translation>
    </message>
    <message>
        <source>Export the list</source>
        <translation>一覧のエクスポート</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Confirmed, and candidates still to decide</source>
        <translation>確定者と未判断の候補者</translation>
    </message>
    <message>
        <source>Confirmed only</source>
        <translation>確定者のみ</translation>
    </message>
    <message>
        <source>The screening log: everyone, and why they are out</source>
        <translation>スクリーニングログ: 全患者と除外理由</translation>
    </message>
    <message>
        <source>Shown as</source>
        <translation>表示形式</translation>
    </message>
    <message>
        <source>Pseudonyms, with no word of any note</source>
        <translation>仮名（記録の文言は含めない）</translation>
    </message>
    <message>
        <source>Ids and names, with reasons and evidence: for this hospital only</source>
        <translation>IDと氏名(理由と根拠付き): 院内専用</translation>
    </message>
    <message>
        <source>Patients who opted out are never in it. It tells of each patient&apos;s health even under a pseudonym, and ε does not cover it.</source>
        <translation>オプトアウトした患者は含まれません。仮名でも各患者の健康情報を含み、εの対象外です。</translation>
    </message>
    <message>
        <source>CSV (*.csv);;JSON Lines (*.jsonl)</source>
        <translation>CSV (*.csv);;JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Patients exported: %1.</source>
        <translation>エクスポートした患者：%1人。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Read it</source>
        <translation>読み込む</translation>
    </message>
    <message>
        <source>Until %1</source>
        <translation>%1まで</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>継続中</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Suspected</source>
        <translation>疑い</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>対象外</translation>
    </message>
    <message>
        <source>Age %1</source>
        <translation>%1歳</translation>
    </message>
    <message>
        <source>Deceased</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>診療記録</translation>
    </message>
    <message>
        <source>Value to plot</source>
        <translation>グラフにする値</translation>
    </message>
    <message>
        <source>A value over time</source>
        <translation>値の推移</translation>
    </message>
    <message>
        <source>Notes, codes and values, the latest first</source>
        <translation>記録・コード・値(新しい順)</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>What</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Linked to</source>
        <translation>対応する概念</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Not linked</source>
        <translation>対応なし</translation>
    </message>
    <message>
        <source>Showing the latest %1 of %2. Double-click a note to open it.</source>
        <translation>%2件のうち最新の%1件を表示しています。記録はダブルクリックで開きます。</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>病名</translation>
    </message>
    <message>
        <source>Observation</source>
        <translation>検査・観察</translation>
    </message>
    <message>
        <source>Medication</source>
        <translation>薬剤</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>処置</translation>
    </message>
    <message>
        <source>Allergy</source>
        <translation>アレルギー</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>受診</translation>
    </message>
    <message>
        <source>Death</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>出生</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>fcm::ui::EncodingPanel</name>
    <message>
        <source>These files are in an unexpected encoding. Choose the one in which each reads right.</source>
        <translation>これらのファイルは想定外の文字コードです。正しく読めるものをそれぞれ選んでください。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>文字コード</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中央ヨーロッパ言語</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>キリル文字</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>ギリシャ語</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>トルコ語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中国語</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>除外する</translation>
    </message>
    <message>
        <source>Files in another encoding</source>
        <translation>文字コードの異なるファイル</translation>
    </message>
    <message>
        <source>For the selected files</source>
        <translation>選択したファイルに適用</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Reads as</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>除外</translation>
    </message>
    <message>
        <source>Not valid in this encoding: %1</source>
        <translation>この文字コードでは不正です: %1</translation>
    </message>
</context>
<context>
    <name>fcm::ui::EvaluationDialog</name>
    <message>
        <source>How good is the model?</source>
        <translation>モデルの性能は？</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Open new ones…</source>
        <translation>新しく開く…</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1個のファイル</translation>
    </message>
    <message>
        <source>Those that the run held out, at all its sites (noised)</source>
        <translation>実行時に全拠点で評価用に除いた患者（ノイズ付き）</translation>
    </message>
    <message>
        <source>This workspace&apos;s that were held out</source>
        <translation>このワークスペースで評価用に除いた患者</translation>
    </message>
    <message>
        <source>All of this workspace&apos;s, which the model may have been trained on</source>
        <translation>このワークスペースの全患者（学習に使われた可能性あり）</translation>
    </message>
    <message>
        <source>Open labelled notes or images</source>
        <translation>ラベル付きの診療記録または画像を開く</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>測定中…</translation>
    </message>
    <message>
        <source>These figures are from noised histograms, which the run paid for.</source>
        <translation>これらの数値は、実行時に予算を使ったノイズ付きヒストグラムによるものです。</translation>
    </message>
    <message>
        <source>These figures are exact, so they stay at this hospital.</source>
        <translation>これらは正確な数値のため、当院の外には出さないでください。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::EvidencePanel</name>
    <message>
        <source>Evaluate at other sites</source>
        <translation>他の拠点で評価</translation>
    </message>
    <message>
        <source>The model goes to sites that did not train it. Each answers with noised histograms of its scores, and spends this ε.</source>
        <translation>学習に参加していない拠点へモデルを送ります。各拠点はスコアのノイズ付きヒストグラムを返し、この ε を使います。</translation>
    </message>
    <message>
        <source>The model at other sites</source>
        <translation>他の拠点でのモデル</translation>
    </message>
    <message>
        <source>Waiting for the sites. If you close this, follow the run on the Federation page.</source>
        <translation>拠点の応答を待っています。閉じた場合は、連合ページで実行を確認できます。</translation>
    </message>
    <message>
        <source>These figures are from the sites&apos; noised histograms.</source>
        <translation>これらの数値は、各拠点のノイズ付きヒストグラムによるものです。</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全員</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>Positive from a score of %1</source>
        <translation>スコア %1 以上を陽性とする</translation>
    </message>
    <message>
        <source>A lower threshold finds more of the cases, and raises more false alarms.</source>
        <translation>しきい値を下げると、見つかる症例も偽陽性も増えます。</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲線</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>適合率と再現率</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>較正</translation>
    </message>
    <message>
        <source>What sets its cases apart</source>
        <translation>症例を特徴づける概念</translation>
    </message>
    <message>
        <source>Figures by group</source>
        <translation>グループ別の数値</translation>
    </message>
    <message>
        <source>Sensitivity is the share of the cases that are found. PPV is the share of the positives that are cases. A calibration slope of 1 is right.</source>
        <translation>感度は症例のうち見つかった割合、陽性的中率は陽性のうち症例である割合です。較正の傾きは 1 が適正です。</translation>
    </message>
    <message>
        <source>How much each concept raises the logit of the label&apos;s cases above the others&apos;.</source>
        <translation>各概念が、このラベルの症例のロジットを他の患者よりどれだけ高めるかを示します。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>症例</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%区間</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>感度</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特異度</translation>
    </message>
    <message>
        <source>PPV</source>
        <translation>陽性的中率</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>傾き</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>偽陽性率</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>観測</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>スコア %1</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>偶然</translation>
    </message>
    <message>
        <source>Records: %1</source>
        <translation>記録: %1</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>理想</translation>
    </message>
</context>
<context>
    <name>fcm::ui::EvidenceView</name>
    <message>
        <source>Findings and their evidence</source>
        <translation>判定とその根拠</translation>
    </message>
    <message>
        <source>The record does not say.</source>
        <translation>記録に記載がありません。</translation>
    </message>
    <message>
        <source>Needs a person</source>
        <translation>人の判断が必要</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Only a hint</source>
        <translation>示唆のみ</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>Assumed, since the record never mentions it.</source>
        <translation>記録に言及がないため、そのように推定しました。</translation>
    </message>
    <message>
        <source>Deceased</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>The patient has died.</source>
        <translation>この患者は死亡しています。</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>該当</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>非該当</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Open the note</source>
        <translation>記録を開く</translation>
    </message>
    <message>
        <source>The rules cannot judge all of this.</source>
        <translation>ルールだけではすべてを判定できません。</translation>
    </message>
    <message>
        <source>Inclusion criteria</source>
        <translation>選択基準</translation>
    </message>
    <message>
        <source>Exclusion criteria</source>
        <translation>除外基準</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ExperimentDialog</name>
    <message>
        <source>The paper&apos;s experiment</source>
        <translation>論文の実験</translation>
    </message>
    <message>
        <source>Two sites, in Munich and Tokyo, train for %1 rounds to predict: %2. One gets 70% of the patients with the first label, and the other 70% with the second. Every run is a rehearsal, so no budget is spent.</source>
        <translation>ミュンヘンと東京の2拠点が%1ラウンド学習し、次を予測します：%2。一方は1番目のラベルの患者の7割を、他方は2番目のラベルの患者の7割を持ちます。すべてリハーサルなので、予算は消費しません。</translation>
    </message>
    <message>
        <source>Two sites: mean AUROC, with its 95% interval over the folds</source>
        <translation>2拠点：平均AUROCと、分割間の95%区間</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進行状況</translation>
    </message>
    <message>
        <source>Take its settings for one run</source>
        <translation>この設定を1回の実行に使う</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Strategies</source>
        <translation>集約方式</translation>
    </message>
    <message>
        <source>Two sites</source>
        <translation>2拠点</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>Each patient</source>
        <translation>患者単位</translation>
    </message>
    <message>
        <source>Each update</source>
        <translation>更新単位</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>プライバシー</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>連合</translation>
    </message>
    <message>
        <source>Site 1 alone</source>
        <translation>拠点1のみ</translation>
    </message>
    <message>
        <source>Site 2 alone</source>
        <translation>拠点2のみ</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>改善幅</translation>
    </message>
    <message>
        <source>Asynchronous</source>
        <translation>非同期</translation>
    </message>
    <message>
        <source>Sync time</source>
        <translation>同期の時間</translation>
    </message>
    <message>
        <source>Async time</source>
        <translation>非同期の時間</translation>
    </message>
    <message>
        <source>Average by size (FedAvg)</source>
        <translation>規模による平均（FedAvg）</translation>
    </message>
    <message>
        <source>Context-aware average</source>
        <translation>コンテキスト考慮平均</translation>
    </message>
    <message>
        <source>Strategies, on the notes of the demo&apos;s six hospitals</source>
        <translation>集約方式（デモの6病院の記録）</translation>
    </message>
    <message>
        <source>Strategies, with one site for each hospital</source>
        <translation>集約方式（病院ごとに1拠点）</translation>
    </message>
    <message>
        <source>The gain is over the better site. Times are to within 0.01 of the federation&apos;s result.</source>
        <translation>改善幅は良いほうの拠点との差です。時間は連合の結果との差が0.01以内になるまでのものです。</translation>
    </message>
    <message>
        <source>A run sends %1 in both directions, and the raw data takes %2.</source>
        <translation>1回の実行の送信量は双方向で%1、元のデータは%2です。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run the experiment</source>
        <translation>実験を実行</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>All five folds (minutes)</source>
        <translation>5分割すべて（数分）</translation>
    </message>
    <message>
        <source>One fold, without intervals</source>
        <translation>1分割のみ（区間なし）</translation>
    </message>
</context>
<context>
    <name>fcm::ui::FeasibilityTab</name>
    <message>
        <source>Each hospital spends ε = %1</source>
        <translation>各病院の消費：ε = %1</translation>
    </message>
    <message>
        <source>A smaller ε hides each patient better, and makes the counts less exact.</source>
        <translation>εが小さいほど各患者はよく隠れ、件数は不正確になります。</translation>
    </message>
    <message>
        <source>Masking level of the notes that are counted</source>
        <translation>集計する記録のマスキングレベル</translation>
    </message>
    <message>
        <source>0 · Original</source>
        <translation>0 · 原文</translation>
    </message>
    <message>
        <source>1 · Parent</source>
        <translation>1 · 上位概念</translation>
    </message>
    <message>
        <source>2 · Category</source>
        <translation>2 · カテゴリ</translation>
    </message>
    <message>
        <source>3 · Placeholder</source>
        <translation>3 · プレースホルダー</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>Count here, for real…</source>
        <translation>ここで本番集計…</translation>
    </message>
    <message>
        <source>Count through the hub…</source>
        <translation>ハブ経由で集計…</translation>
    </message>
    <message>
        <source>Counts that were paid for</source>
        <translation>予算を消費した集計</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%区間</translation>
    </message>
    <message>
        <source>It allows for the noise, and not for mistakes in screening.</source>
        <translation>ノイズは考慮していますが、スクリーニングの誤りは考慮していません。</translation>
    </message>
    <message>
        <source>Hospitals that answered</source>
        <translation>回答した病院</translation>
    </message>
    <message>
        <source>A hospital answers only if its ledger and its policy allow it.</source>
        <translation>病院は、台帳と方針が許す場合にのみ回答します。</translation>
    </message>
    <message>
        <source>Likely, in all</source>
        <translation>有力(合計)</translation>
    </message>
    <message>
        <source>The sum of the noised counts of those who meet every rule that can be checked.</source>
        <translation>確認できるルールをすべて満たす患者数(ノイズ付き)の合計です。</translation>
    </message>
    <message>
        <source>Possible, in all</source>
        <translation>可能性あり(合計)</translation>
    </message>
    <message>
        <source>Those of whom something is unknown. They are counted apart.</source>
        <translation>不明な点がある患者です。別に数えます。</translation>
    </message>
    <message>
        <source>Likely candidates at each hospital</source>
        <translation>病院ごとの有力な候補</translation>
    </message>
    <message>
        <source>Asks the federation&apos;s sites. This workspace must have joined as an operator, on the Federation page.</source>
        <translation>連合の各拠点に依頼します。「連合」ページで運用者として参加している必要があります。</translation>
    </message>
    <message>
        <source>Earlier counts</source>
        <translation>過去の集計</translation>
    </message>
    <message>
        <source>How many candidates does the federation have?</source>
        <translation>連合全体の候補者は何人か</translation>
    </message>
    <message>
        <source>Masking level</source>
        <translation>マスキングレベル</translation>
    </message>
    <message>
        <source>19 times in 20, a hospital&apos;s count is then within %1 of the exact one. Only that noised count leaves it.</source>
        <translation>この場合、20回中19回は、各病院の件数と正確な値の差が%1以内に収まります。院外に出るのは、このノイズ付きの件数だけです。</translation>
    </message>
    <message>
        <source>Spend privacy budget?</source>
        <translation>プライバシー予算を消費しますか？</translation>
    </message>
    <message>
        <source>Each hospital that can pay is charged ε = %1, which is never refunded. The counts may then be shared.</source>
        <translation>予算の足りる各病院にε = %1を計上し、これは戻りません。その後、件数は共有できます。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>集計</translation>
    </message>
    <message>
        <source>Count through the hub</source>
        <translation>ハブ経由の集計</translation>
    </message>
    <message>
        <source>Each site that accepts spends ε = %1 of its own budget. The hub and the sites see the trial&apos;s criteria and rules. A site whose policy does not allow this waits for its privacy officer.</source>
        <translation>受諾した各拠点は、自らの予算からε = %1を消費します。試験の基準とルールはハブと各拠点に表示されます。方針で許可されていない拠点は、プライバシー責任者の判断を待ちます。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>A rehearsal shows how close the noised counts come, and spends nothing.</source>
        <translation>リハーサルでは、予算を消費せずに、ノイズ付きの件数がどれだけ近いかを確認できます。</translation>
    </message>
    <message>
        <source>No site has answered yet.</source>
        <translation>回答した拠点はまだありません。</translation>
    </message>
    <message>
        <source>A real count of %1, at ε = %2 and level %3, by the rules as they were then. It may be shared.</source>
        <translation>%1の本番集計です（ε = %2、レベル%3、当時のルール）。共有できます。</translation>
    </message>
    <message>
        <source>A rehearsal at ε = %1: it spent nothing, and must stay on this computer. The tick is the exact count.</source>
        <translation>ε = %1でのリハーサルです。予算を消費していないため、このコンピューターから出さないでください。縦線は正確な件数です。</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Exact</source>
        <translation>正確な値</translation>
    </message>
    <message>
        <source>Likely</source>
        <translation>有力</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>可能性あり</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>未回答</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>fcm::ui::FederationPage</name>
    <message>
        <source>Federation</source>
        <translation>連合</translation>
    </message>
    <message>
        <source>Join with an invitation…</source>
        <translation>招待状で参加…</translation>
    </message>
    <message>
        <source>Create a federation…</source>
        <translation>連合を作成…</translation>
    </message>
    <message>
        <source>Start the hub</source>
        <translation>ハブを起動</translation>
    </message>
    <message>
        <source>Check the connection…</source>
        <translation>接続を確認…</translation>
    </message>
    <message>
        <source>Leave the federation…</source>
        <translation>連合から脱退…</translation>
    </message>
    <message>
        <source>Membership</source>
        <translation>参加状況</translation>
    </message>
    <message>
        <source>Members and runs</source>
        <translation>メンバーと実行</translation>
    </message>
    <message>
        <source>This hospital&apos;s site</source>
        <translation>この病院の拠点</translation>
    </message>
    <message>
        <source>This hospital&apos;s site (%1 waiting)</source>
        <translation>この病院の拠点（%1件待ち）</translation>
    </message>
    <message>
        <source>I have an invitation</source>
        <translation>招待状を受け取った</translation>
    </message>
    <message>
        <source>As a site, this hospital trains on its own notes and sends only noised updates, under its own policy and budget. As an operator, you launch studies and follow them.</source>
        <translation>拠点として参加すると、この病院は自らの方針と予算のもとで自院の記録から学習し、ノイズ付きの更新だけを送ります。運用者として参加すると、研究を開始して経過を追えます。</translation>
    </message>
    <message>
        <source>I am bringing hospitals together</source>
        <translation>病院を取りまとめる</translation>
    </message>
    <message>
        <source>Create a federation with its hub on this computer, and invite each hospital with a file. Keys and certificates are made for you.</source>
        <translation>このコンピューターをハブとする連合を作り、各病院をファイルで招待します。鍵と証明書は自動で作成されます。</translation>
    </message>
    <message>
        <source>Learn together, across borders</source>
        <translation>国境を越えて、ともに学ぶ</translation>
    </message>
    <message>
        <source>No note leaves its hospital. Every connection is TLS 1.3, with a certificate at both ends.</source>
        <translation>診療記録は病院の外に出ません。すべての接続は、双方が証明書を持つTLS 1.3です。</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Stop the hub</source>
        <translation>ハブを停止</translation>
    </message>
</context>
<context>
    <name>fcm::ui::FlightPage</name>
    <message>
        <source>In flight</source>
        <translation>通信中</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>In each, the hub sends the model out and averages what comes back.</source>
        <translation>毎回、ハブがモデルを送り、戻ってきたものを平均します。</translation>
    </message>
    <message>
        <source>Score (AUROC)</source>
        <translation>性能（AUROC）</translation>
    </message>
    <message>
        <source>On patients that no hospital trains on. 0.5 is guessing, and 1 is perfect.</source>
        <translation>どの病院も学習に使わない患者で測ります。0.5 は当て推量、1 は完全です。</translation>
    </message>
    <message>
        <source>Privacy spent (ε)</source>
        <translation>消費したプライバシー予算（ε）</translation>
    </message>
    <message>
        <source>It limits what anyone can learn about one patient.</source>
        <translation>一人の患者について知りうることの上限を定めます。</translation>
    </message>
    <message>
        <source>Numbers sent, and no notes</source>
        <translation>送ったのは数値だけ</translation>
    </message>
    <message>
        <source>In both directions</source>
        <translation>往復の合計</translation>
    </message>
    <message>
        <source>A rehearsal over simulated links, slowed down</source>
        <translation>模擬回線でのリハーサルを、速度を落として表示しています</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>%1 patients · %2</source>
        <translation>患者 %1 人 · %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>fcm::ui::FormDialog</name>
    <message>
        <source>New passphrase</source>
        <translation>新しいパスフレーズ</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>再入力</translation>
    </message>
    <message>
        <source>At least %1 characters</source>
        <translation>%1文字以上</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;.</source>
        <translation>%1には「%2」ではなく数値を入力してください。</translation>
    </message>
    <message>
        <source>What the labels mean</source>
        <translation>ラベルの意味</translation>
    </message>
    <message>
        <source>The model starts from the concepts that are near each label&apos;s name. Where a name says little, add a few terms, with semicolons between them. The sites see these, so write nothing of a patient.</source>
        <translation>モデルは各ラベルの名前に近い概念から始めます。名前だけでは分からない場合は、英語の用語をセミコロンで区切って追加してください。各拠点に表示されるため、患者の情報は書かないでください。</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>適用</translation>
    </message>
</context>
<context>
    <name>fcm::ui::FunnelTab</name>
    <message>
        <source>Patients left after each criterion</source>
        <translation>各基準の後に残る患者</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>図を保存…</translation>
    </message>
    <message>
        <source>“By it alone” are those who would be candidates without that criterion. The counts are exact, for this hospital only.</source>
        <translation>「この基準のみ」は、その基準がなければ候補になる患者です。数は正確な値で、院内専用です。</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>残り</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>脱落</translation>
    </message>
    <message>
        <source>By it alone</source>
        <translation>この基準のみ</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>未確定</translation>
    </message>
    <message>
        <source>Screened</source>
        <translation>スクリーニング済み</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>生存</translation>
    </message>
    <message>
        <source>Not: %1</source>
        <translation>非該当: %1</translation>
    </message>
</context>
<context>
    <name>fcm::ui::GuaranteeCard</name>
    <message>
        <source>It is refused until the officer reconciles the ledger.</source>
        <translation>責任者が台帳を照合するまで拒否されます。</translation>
    </message>
    <message>
        <source>There are no notes yet.</source>
        <translation>記録はまだありません。</translation>
    </message>
    <message>
        <source>It would be refused. %1</source>
        <translation>拒否されます。%1</translation>
    </message>
    <message>
        <source>Privacy budget for this study</source>
        <translation>この研究のプライバシー予算</translation>
    </message>
    <message>
        <source>ε = %1</source>
        <translation>ε = %1</translation>
    </message>
    <message>
        <source>The smaller ε is, the less any one patient can show in the result</source>
        <translation>εが小さいほど、個々の患者が結果に表れにくくなります</translation>
    </message>
    <message>
        <source>Where the noise is added</source>
        <translation>ノイズを加える単位</translation>
    </message>
    <message>
        <source>δ</source>
        <translation>δ</translation>
    </message>
    <message>
        <source>Allows for a small chance that ε does not hold. Keep it well below one in the number of patients.</source>
        <translation>εが成り立たないわずかな確率を許容します。患者数の逆数より十分に小さくしてください。</translation>
    </message>
    <message>
        <source>Each patient (DP-SGD)</source>
        <translation>患者ごと（DP-SGD）</translation>
    </message>
    <message>
        <source>Each update (local DP)</source>
        <translation>更新ごと（局所DP）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>What this means</source>
        <translation>その意味</translation>
    </message>
    <message>
        <source>Protects</source>
        <translation>保護の対象</translation>
    </message>
    <message>
        <source>Noise needed</source>
        <translation>必要なノイズ</translation>
    </message>
    <message>
        <source>ε is from the privacy loss distribution (PLD). The moments (RDP) accountant, which many papers use, is looser.</source>
        <translation>εはプライバシー損失分布（PLD）で求めています。多くの論文が使うモーメント法（RDP）は、より緩い上界になります。</translation>
    </message>
    <message>
        <source>A real run</source>
        <translation>本番実行の場合</translation>
    </message>
    <message>
        <source>Each patient, with all their images.</source>
        <translation>各患者と、そのすべての画像。</translation>
    </message>
    <message>
        <source>Each patient, with all their notes.</source>
        <translation>各患者と、そのすべての診療記録。</translation>
    </message>
    <message>
        <source>A record without a patient id counts as a patient.</source>
        <translation>患者IDのない記録は、1件を1人と数えます。</translation>
    </message>
    <message>
        <source>Nobody.</source>
        <translation>誰も保護されません。</translation>
    </message>
    <message>
        <source>σ = %1 over %2 steps. ε = %3 by PLD, and %4 by RDP.</source>
        <translation>%2ステップでσ = %1。εはPLDで%3、RDPで%4。</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>なし。</translation>
    </message>
    <message>
        <source>Every hospital can pay.</source>
        <translation>すべての病院に十分な予算があります。</translation>
    </message>
    <message>
        <source>Best attack</source>
        <translation>最強の攻撃</translation>
    </message>
    <message>
        <source>Guessing</source>
        <translation>当て推量</translation>
    </message>
    <message>
        <source>Outsiders accused (%)</source>
        <translation>疑われる非参加者（%）</translation>
    </message>
    <message>
        <source>Patients recognised (%)</source>
        <translation>見分けられる患者（%）</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Heatmap</name>
    <message>
        <source>Correlation of the context features</source>
        <translation>コンテキスト特徴量の相関</translation>
    </message>
    <message>
        <source>%1 and %2
%3</source>
        <translation>%1と%2
%3</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特徴量</translation>
    </message>
</context>
<context>
    <name>fcm::ui::HospitalsPage</name>
    <message>
        <source>Feature</source>
        <translation>特徴量</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>分類</translation>
    </message>
    <message>
        <source>Hospitals</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Context α = %1</source>
        <translation>コンテキストα = %1</translation>
    </message>
    <message>
        <source>At 0, a hospital counts by its number of notes alone (FedAvg). At 1, by its quality score alone.</source>
        <translation>0では記録の件数だけ（FedAvg）、1では品質スコアだけで病院の重みが決まります。</translation>
    </message>
    <message>
        <source>Aggregation weights</source>
        <translation>集約の重み</translation>
    </message>
    <message>
        <source>What the features are compared across</source>
        <translation>特徴量を比較する単位</translation>
    </message>
    <message>
        <source>Pearson compares values, Spearman compares ranks</source>
        <translation>ピアソンは値を、スピアマンは順位を比較します</translation>
    </message>
    <message>
        <source>Pearson</source>
        <translation>ピアソン</translation>
    </message>
    <message>
        <source>Spearman</source>
        <translation>スピアマン</translation>
    </message>
    <message>
        <source>Across %1</source>
        <translation>単位：%1</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>図を保存…</translation>
    </message>
    <message>
        <source>Rename the selected hospital…</source>
        <translation>選択した病院の名前を変更…</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>プロファイル</translation>
    </message>
    <message>
        <source>Context vector</source>
        <translation>コンテキストベクトル</translation>
    </message>
    <message>
        <source>Profiles, computed from the notes&apos; text</source>
        <translation>記録の本文から求めたプロファイル</translation>
    </message>
    <message>
        <source>Weight in context-aware averaging</source>
        <translation>コンテキスト考慮平均での重み</translation>
    </message>
    <message>
        <source>The tick is the weight by size alone. These figures are exact, so they stay on this computer: a run uses noised ones.</source>
        <translation>縦線は規模だけで決めた重みです。これらは正確な値なのでこのコンピューターから出さず、実行ではノイズ付きの値を使います。</translation>
    </message>
    <message>
        <source>How the features move together</source>
        <translation>特徴量どうしの関係</translation>
    </message>
    <message>
        <source>Every feature</source>
        <translation>すべての特徴量</translation>
    </message>
    <message>
        <source>The federation&apos;s sites</source>
        <translation>連合の拠点</translation>
    </message>
    <message>
        <source>Import some notes first.</source>
        <translation>先に記録をインポートしてください。</translation>
    </message>
    <message>
        <source>Reading the notes…</source>
        <translation>記録を読み込み中…</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Main specialty</source>
        <translation>主診療科</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>診療記録</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>The mean of volume, complexity and diversity, each relative to the other hospitals.</source>
        <translation>量、複雑さ、多様性の平均です。いずれも他の病院との相対値です。</translation>
    </message>
    <message>
        <source>Volume %1, complexity %2, diversity %3</source>
        <translation>量 %1、複雑さ %2、多様性 %3</translation>
    </message>
    <message>
        <source>A correlation needs at least three. Compare across something else.</source>
        <translation>相関には3つ以上が必要です。別の単位で比較してください。</translation>
    </message>
    <message>
        <source>Across %1, a correlation under %2 in size may be chance.</source>
        <translation>%1の比較では、絶対値が%2未満の相関は偶然かもしれません。</translation>
    </message>
    <message>
        <source>Across %1, any correlation may be chance.</source>
        <translation>%1の比較では、どの相関も偶然かもしれません。</translation>
    </message>
    <message>
        <source>Hatched features are constant or unknown, so they have none.</source>
        <translation>斜線の特徴量は一定または不明のため、相関がありません。</translation>
    </message>
    <message>
        <source>Click a cell for its scatter plot.</source>
        <translation>セルをクリックすると散布図を表示します。</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%2と%1</translation>
    </message>
    <message>
        <source>Select a hospital in the table first.</source>
        <translation>先に表で病院を選択してください。</translation>
    </message>
    <message>
        <source>Rename hospital</source>
        <translation>病院名の変更</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
</context>
<context>
    <name>fcm::ui::HubFollower</name>
    <message>
        <source>The hub&apos;s run %1. %2</source>
        <translation>ハブの実行%1。%2</translation>
    </message>
    <message>
        <source>Stop the run on every site?</source>
        <translation>すべての拠点で実行を停止しますか？</translation>
    </message>
    <message>
        <source>The model so far is kept. Each site pays for what it has released.</source>
        <translation>ここまでのモデルは保存されます。各拠点は、送り出した分の予算を消費します。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>fcm::ui::HubLink</name>
    <message>
        <source>Connecting…</source>
        <translation>接続中…</translation>
    </message>
    <message>
        <source>Connected to the hub.</source>
        <translation>ハブに接続しています。</translation>
    </message>
    <message>
        <source>The hub listens on %1.</source>
        <translation>ハブは%1で待ち受けています。</translation>
    </message>
    <message>
        <source>This window is the hub, so the run waits while it is closed.</source>
        <translation>このウィンドウがハブのため、閉じている間は実行が待機します。</translation>
    </message>
    <message>
        <source>If you close this window, the run goes on without this hospital, or waits for it.</source>
        <translation>このウィンドウを閉じると、実行はこの病院なしで続くか、この病院を待ちます。</translation>
    </message>
    <message>
        <source>The run goes on if you close this window.</source>
        <translation>このウィンドウを閉じても実行は続きます。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ImageBrowser</name>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Every image in this workspace.</source>
        <translation>このワークスペースの全画像です。</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Without those who opted out. An image with no patient id counts as a patient.</source>
        <translation>オプトアウトした患者を除きます。患者IDのない画像は1人と数えます。</translation>
    </message>
    <message>
        <source>Hospitals</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Each hospital is one site in training.</source>
        <translation>学習では各病院が1つの拠点になります。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>What a model can learn to predict.</source>
        <translation>モデルが予測を学習できる対象です。</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Missing and damaged images. Sources names them.</source>
        <translation>見つからない画像と破損した画像です。「取り込み元」で確認できます。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Search a patient id, or part of a file&apos;s name</source>
        <translation>患者ID、またはファイル名の一部を検索</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Any patient</source>
        <translation>すべての患者</translation>
    </message>
    <message>
        <source>Not opted out</source>
        <translation>オプトアウトなし</translation>
    </message>
    <message>
        <source>Opted out</source>
        <translation>オプトアウト</translation>
    </message>
    <message>
        <source>All hospitals</source>
        <translation>すべての病院</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>すべてのラベル</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>No image matches.</source>
        <translation>一致する画像はありません。</translation>
    </message>
    <message>
        <source>1 image.</source>
        <translation>画像1枚。</translation>
    </message>
    <message>
        <source>%1 images.</source>
        <translation>画像%1枚。</translation>
    </message>
    <message>
        <source>Double-click one, or press Enter, to see it larger.</source>
        <translation>ダブルクリックかEnterキーで拡大します。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>This is the small copy that a model sees. It is not for diagnosis.</source>
        <translation>モデルに入力する縮小コピーです。診断には使えません。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ImagesModel</name>
    <message>
        <source>No label</source>
        <translation>ラベルなし</translation>
    </message>
    <message>
        <source>Opted out</source>
        <translation>オプトアウト</translation>
    </message>
    <message>
        <source>Patient: %1</source>
        <translation>患者：%1</translation>
    </message>
    <message>
        <source>No patient id</source>
        <translation>患者IDなし</translation>
    </message>
    <message>
        <source>Patient: from the DICOM file, and not kept</source>
        <translation>患者：DICOMファイルのID（保存されません）</translation>
    </message>
    <message>
        <source>This patient opted out, and is never trained on.</source>
        <translation>この患者はオプトアウトしており、学習には使われません。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ImportDialog</name>
    <message>
        <source>Import notes</source>
        <translation>記録のインポート</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>This table has no patient ids</source>
        <translation>この表には患者ID がありません</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 ほか%2件</translation>
    </message>
    <message>
        <source>Counting notes and people… %1</source>
        <translation>診療記録と人数を数えています… %1</translation>
    </message>
    <message>
        <source>Note text</source>
        <translation>本文</translation>
    </message>
    <message>
        <source>Patient id</source>
        <translation>患者ID</translation>
    </message>
    <message>
        <source>Note id</source>
        <translation>記録ID</translation>
    </message>
    <message>
        <source>Labels to predict</source>
        <translation>予測するラベル</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Patient&apos;s name</source>
        <translation>患者氏名</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>年齢</translation>
    </message>
    <message>
        <source>Line of a split note</source>
        <translation>分割された記録の行番号</translation>
    </message>
    <message>
        <source>Choose the column that holds the notes&apos; text.</source>
        <translation>本文が入っている列を選んでください。</translation>
    </message>
    <message>
        <source>The first rows</source>
        <translation>先頭の行</translation>
    </message>
    <message>
        <source>Image file</source>
        <translation>画像ファイル</translation>
    </message>
    <message>
        <source>The first rows, and what each column holds</source>
        <translation>先頭の行と、各列の内容</translation>
    </message>
    <message>
        <source>Choose another encoding for each file that is not valid, or leave it out.</source>
        <translation>不正なファイルには別の文字コードを選ぶか、除外してください。</translation>
    </message>
    <message>
        <source>Which column holds the patient id? Without it, each note counts as a person, and opt-outs may be missed.</source>
        <translation>患者ID はどの列ですか。指定しないと各診療記録が 1 人として数えられ、オプトアウトを見落とすおそれがあります。</translation>
    </message>
    <message>
        <source>As the files say, or else “%1”</source>
        <translation>ファイルの記載どおり。なければ「%1」</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Work out the order</source>
        <translation>順序を自動判定</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日が先</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月が先</translation>
    </message>
    <message>
        <source>Uncertain findings</source>
        <translation>不確かな所見</translation>
    </message>
    <message>
        <source>Count as absent</source>
        <translation>「なし」とみなす</translation>
    </message>
    <message>
        <source>Count as present</source>
        <translation>「あり」とみなす</translation>
    </message>
    <message>
        <source>Leave those images out</source>
        <translation>その画像を除外する</translation>
    </message>
    <message>
        <source>Join labels from a second file…</source>
        <translation>別ファイルのラベルを結合…</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Workspaces (*.fcm)</source>
        <translation>ワークスペース (*.fcm)</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>新しいワークスペース</translation>
    </message>
    <message>
        <source>This lists 1 image.</source>
        <translation>一覧には画像が1枚あります。</translation>
    </message>
    <message>
        <source>This lists %1 images.</source>
        <translation>一覧には画像が%1枚あります。</translation>
    </message>
    <message>
        <source>People: %1.</source>
        <translation>人数: %1。</translation>
    </message>
    <message>
        <source>None has a label.</source>
        <translation>ラベルはありません。</translation>
    </message>
    <message>
        <source>Labels: %1</source>
        <translation>ラベル：%1</translation>
    </message>
    <message>
        <source>Notes: %1. People: %2.</source>
        <translation>診療記録: %1 件。人数: %2。</translation>
    </message>
    <message>
        <source>Coded facts: %1.</source>
        <translation>コード化データ: %1件。</translation>
    </message>
    <message>
        <source>Notes without a patient id: %1.</source>
        <translation>患者ID のない診療記録: %1 件。</translation>
    </message>
    <message>
        <source>Letters and scans, which are read during the import: %1.</source>
        <translation>インポート時に読み取る文書とスキャン: %1 件。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Added 1 image.</source>
        <translation>画像を1枚追加しました。</translation>
    </message>
    <message>
        <source>Added %1 images.</source>
        <translation>画像を%1枚追加しました。</translation>
    </message>
    <message>
        <source>Added 1 note.</source>
        <translation>記録を1件追加しました。</translation>
    </message>
    <message>
        <source>Added %1 notes.</source>
        <translation>記録を%1件追加しました。</translation>
    </message>
    <message>
        <source>1 was there already.</source>
        <translation>1件は登録済みでした。</translation>
    </message>
    <message>
        <source>%1 were there already.</source>
        <translation>%1件は登録済みでした。</translation>
    </message>
    <message>
        <source>Skipped %1: see Sources.</source>
        <translation>%1件をスキップしました。「取り込み元」を参照してください。</translation>
    </message>
    <message>
        <source>Coded facts added: %1.</source>
        <translation>追加したコード化データ: %1件。</translation>
    </message>
    <message>
        <source>Not linked to a concept or a measure: %1.</source>
        <translation>概念や測定項目に対応しないもの: %1件。</translation>
    </message>
    <message>
        <source>Held back as restricted: %1.</source>
        <translation>閲覧制限のため保留: %1 件。</translation>
    </message>
    <message>
        <source>Read by OCR, and first in review: %1.</source>
        <translation>OCR で読み取り、レビューの先頭に配置: %1 件。</translation>
    </message>
    <message>
        <source>Earlier notes that it withdraws: %1.</source>
        <translation>これにより取り消された以前の診療記録: %1 件。</translation>
    </message>
    <message>
        <source>Rows of labels that matched nobody: %1.</source>
        <translation>該当者のいないラベルの行: %1 行。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::JoiningPage</name>
    <message>
        <source>Joining</source>
        <translation>参加の効果</translation>
    </message>
    <message>
        <source>Tokyo alone</source>
        <translation>東京のみ</translation>
    </message>
    <message>
        <source>Trained on its own patients, without noise</source>
        <translation>自院の患者だけで、ノイズなしで学習</translation>
    </message>
    <message>
        <source>Tokyo after joining</source>
        <translation>参加後の東京</translation>
    </message>
    <message>
        <source>The shared model, blended at the hospital with its own</source>
        <translation>共有モデルを、院内で自院のモデルと組み合わせたもの</translation>
    </message>
    <message>
        <source>The demo has been changed too much to show this. Reset it.</source>
        <translation>デモが大きく変更されたため表示できません。リセットしてください。</translation>
    </message>
    <message>
        <source>%1 of 100 wrong · AUROC %2</source>
        <translation>100組中 %1 組が誤り · AUROC %2</translation>
    </message>
    <message>
        <source>Each mark is a pair of unseen patients, one with kidney disease and one without. A cross is a pair that the model puts in the wrong order. 95% intervals: %1 to %2 alone, and %3 to %4 after joining.</source>
        <translation>印ひとつは、学習に使っていない患者の一組（腎臓病のある人とない人）です。×はモデルが順序を誤った組です。95%区間は、単独で %1～%2、参加後で %3～%4 です。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::LaunchDialog</name>
    <message>
        <source>Launch</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>offline</source>
        <translation>オフライン</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>研究計画書</translation>
    </message>
    <message>
        <source>Ethics reference</source>
        <translation>倫理審査番号</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>連絡先</translation>
    </message>
    <message>
        <source>Choose at least one site. The Federation page invites them.</source>
        <translation>拠点を1つ以上選んでください。招待は「連合」ページで行います。</translation>
    </message>
    <message>
        <source>This study has no privacy, so each site&apos;s officer must approve it.</source>
        <translation>この研究には保護がないため、各拠点の責任者の承認が必要です。</translation>
    </message>
    <message>
        <source>Each site that accepts spends ε = %1 of its own budget.</source>
        <translation>受諾した各拠点は、自らの予算からε = %1を消費します。</translation>
    </message>
    <message>
        <source>Train on the federation</source>
        <translation>連合での学習</translation>
    </message>
    <message>
        <source>%1 %2 The hub and the sites see all that you write here.</source>
        <translation>%1 %2 ここに書いた内容はすべて、ハブと各拠点に表示されます。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>The sites&apos; officers see this</source>
        <translation>各拠点の責任者に表示されます</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>As the sites spell them, with commas</source>
        <translation>各拠点での表記どおり（カンマ区切り）</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Each site&apos;s best</source>
        <translation>各拠点で最速のもの</translation>
    </message>
    <message>
        <source>Name the labels: sites cannot tell one another which they have.</source>
        <translation>ラベルを指定してください。拠点どうしは、持っているラベルを教え合えません。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::LevelPanes</name>
    <message>
        <source>The note at each masking level</source>
        <translation>各マスキングレベルの記録</translation>
    </message>
    <message>
        <source>1 sentence approved before</source>
        <translation>承認済みの文 1件</translation>
    </message>
    <message>
        <source>%1 sentences approved before</source>
        <translation>承認済みの文 %1件</translation>
    </message>
</context>
<context>
    <name>fcm::ui::LineChart</name>
    <message>
        <source>Series</source>
        <translation>系列</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
</context>
<context>
    <name>fcm::ui::LinksDialog</name>
    <message>
        <source>Simulated links</source>
        <translation>模擬回線</translation>
    </message>
    <message>
        <source>Use these links</source>
        <translation>この回線を使う</translation>
    </message>
    <message>
        <source>Time runs on a simulated clock, with 50 ms for a step, so a slow link does not make you wait. A synchronous round waits for a site that is away, and an asynchronous run goes on without it.</source>
        <translation>時間は1ステップ50ミリ秒の模擬時計で進むため、遅い回線でも待たされません。同期ラウンドは不在の拠点を待ち、非同期の実行は待たずに進みます。</translation>
    </message>
    <message>
        <source> Further sites take these links again, in turn.</source>
        <translation> 以降の拠点には、これらの回線を順に割り当てます。</translation>
    </message>
    <message>
        <source>Munich and Tokyo</source>
        <translation>ミュンヘンと東京</translation>
    </message>
</context>
<context>
    <name>fcm::ui::MainWindow</name>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Start again with a clean demo</source>
        <translation>新しいデモで最初からやり直します</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Studies that wait for the privacy officer: %1</source>
        <translation>プライバシー責任者の判断を待っている研究：%1</translation>
    </message>
    <message>
        <source>Synthetic data: every patient is invented.</source>
        <translation>合成データ：患者はすべて架空です。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>New workspace…</source>
        <translation>新しいワークスペース…</translation>
    </message>
    <message>
        <source>Open workspace…</source>
        <translation>ワークスペースを開く…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>Open the demo</source>
        <translation>デモを開く</translation>
    </message>
    <message>
        <source>Open the demo in three languages</source>
        <translation>3言語のデモを開く</translation>
    </message>
    <message>
        <source>Import notes…</source>
        <translation>記録をインポート…</translation>
    </message>
    <message>
        <source>Import a folder…</source>
        <translation>フォルダーをインポート…</translation>
    </message>
    <message>
        <source>Vocabulary and tagger…</source>
        <translation>用語集とタガー…</translation>
    </message>
    <message>
        <source>Share the study…</source>
        <translation>研究を共有…</translation>
    </message>
    <message>
        <source>Open a shared study…</source>
        <translation>共有された研究を開く…</translation>
    </message>
    <message>
        <source>Back up the workspace…</source>
        <translation>ワークスペースをバックアップ…</translation>
    </message>
    <message>
        <source>Join a federation…</source>
        <translation>連合に参加…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Present the demo</source>
        <translation>デモを発表</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>キーボードショートカット</translation>
    </message>
    <message>
        <source>About FedCliMask</source>
        <translation>FedCliMaskについて</translation>
    </message>
    <message>
        <source>Encrypt the workspace…</source>
        <translation>ワークスペースを暗号化…</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>ロック</translation>
    </message>
    <message>
        <source>People…</source>
        <translation>利用者…</translation>
    </message>
    <message>
        <source>Change your passphrase…</source>
        <translation>自分のパスフレーズを変更…</translation>
    </message>
    <message>
        <source>Forget the remembered passphrase</source>
        <translation>保存したパスフレーズを削除</translation>
    </message>
    <message>
        <source>The keychain has forgotten it.</source>
        <translation>キーチェーンから削除しました。</translation>
    </message>
    <message>
        <source>No open keychain has it.</source>
        <translation>開いているキーチェーンには保存されていません。</translation>
    </message>
    <message>
        <source>Theme of the desktop</source>
        <translation>デスクトップのテーマ</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Translations are model-written</source>
        <translation>翻訳は言語モデルによるものです</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>A run is under way. Let it finish, or stop it, and then try again.</source>
        <translation>実行中です。終了を待つか停止してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>%1 – FedCliMask</source>
        <translation>%1 – FedCliMask</translation>
    </message>
    <message>
        <source>Not encrypted</source>
        <translation>暗号化なし</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>すべての箇所</translation>
    </message>
    <message>
        <source>Quit during the run?</source>
        <translation>実行中に終了しますか？</translation>
    </message>
    <message>
        <source>A rehearsal will be lost. A real run keeps its model so far, and pays for what it has released.</source>
        <translation>リハーサルは失われます。本番実行はここまでのモデルを保存し、送り出した分の予算を消費します。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::MarkKey</name>
    <message>
        <source>Key</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>病態</translation>
    </message>
    <message>
        <source>drug</source>
        <translation>薬剤</translation>
    </message>
    <message>
        <source>other term</source>
        <translation>その他の用語</translation>
    </message>
    <message>
        <source>identifier</source>
        <translation>識別子</translation>
    </message>
    <message>
        <source>telling detail</source>
        <translation>手がかりとなる情報</translation>
    </message>
    <message>
        <source>unknown word: check it</source>
        <translation>未知の語：要確認</translation>
    </message>
</context>
<context>
    <name>fcm::ui::MaskingCostTab</name>
    <message>
        <source>Recall, precision and residual risk at each masking level</source>
        <translation>マスキングレベル別の再現率、適合率、残存リスク</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>図を保存…</translation>
    </message>
    <message>
        <source>Screening masked notes, against the notes as written</source>
        <translation>マスク後の記録と原文でのスクリーニングの比較</translation>
    </message>
    <message>
        <source>What comes out</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Recall is the share of the true candidates who are still found. A masked term that may be the one asked for is unknown, so masking rules nobody out.

Precision is the share of the list that is worth reading.

Singled out is the share of patients whom someone who knows three of their facts could pick from the masked notes.

Balance is the harmonic mean of precision and of not being singled out.</source>
        <translation>再現率は、真の候補者のうち引き続き見つかる割合です。該当するかもしれないマスク済みの用語は不明として扱うため、マスキングで対象外になる人はいません。

適合率は、一覧のうち読む価値のある割合です。

特定率は、3つの事実を知る人がマスク後の記録から特定できる患者の割合です。

バランスは、適合率と特定されない割合の調和平均です。</translation>
    </message>
    <message>
        <source>Masking level</source>
        <translation>マスキングレベル</translation>
    </message>
    <message>
        <source>Percent</source>
        <translation>パーセント</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>上位概念</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>カテゴリ</translation>
    </message>
    <message>
        <source>Placeholder</source>
        <translation>プレースホルダー</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Singled out</source>
        <translation>特定率</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候補者</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>バランス</translation>
    </message>
    <message>
        <source>For this trial, level %1 has the best balance.</source>
        <translation>この試験では、レベル%1のバランスが最良です。</translation>
    </message>
    <message>
        <source>Screening at each level…</source>
        <translation>各レベルでスクリーニング中…</translation>
    </message>
    <message>
        <source>There are no candidates to compare.</source>
        <translation>比較する候補者がいません。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::MaskingPage</name>
    <message>
        <source>Previous note or term</source>
        <translation>前の記録または用語</translation>
    </message>
    <message>
        <source>Next note or term</source>
        <translation>次の記録または用語</translation>
    </message>
    <message>
        <source>Next list</source>
        <translation>次の一覧</translation>
    </message>
    <message>
        <source>Next masked term</source>
        <translation>次のマスク箇所</translation>
    </message>
    <message>
        <source>Previous masked term</source>
        <translation>前のマスク箇所</translation>
    </message>
    <message>
        <source>Next doubtful term</source>
        <translation>次の不確かな用語</translation>
    </message>
    <message>
        <source>Next word</source>
        <translation>次の語</translation>
    </message>
    <message>
        <source>Previous word</source>
        <translation>前の語</translation>
    </message>
    <message>
        <source>Select one word more</source>
        <translation>選択を1語広げる</translation>
    </message>
    <message>
        <source>Select one word fewer</source>
        <translation>選択を1語狭める</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Two panes</source>
        <translation>2列表示</translation>
    </message>
    <message>
        <source>Fold sentences approved before</source>
        <translation>承認済みの文を折りたたむ</translation>
    </message>
    <message>
        <source>Approve at the next level</source>
        <translation>次のレベルで承認</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>Leave these words unmasked</source>
        <translation>これらの語をマスクしない</translation>
    </message>
    <message>
        <source>Don&apos;t mask</source>
        <translation>マスクしない</translation>
    </message>
    <message>
        <source>Mask more</source>
        <translation>強める</translation>
    </message>
    <message>
        <source>Mask less</source>
        <translation>マスクを弱める</translation>
    </message>
    <message>
        <source>Negated or affirmed</source>
        <translation>否定と肯定を切り替え</translation>
    </message>
    <message>
        <source>Say what these words are…</source>
        <translation>これらの語の意味を指定…</translation>
    </message>
    <message>
        <source>Mask as…</source>
        <translation>種類を指定…</translation>
    </message>
    <message>
        <source>Mask as a person&apos;s name</source>
        <translation>人名としてマスク</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Apply the next decision to every occurrence</source>
        <translation>次の判断をすべての出現箇所に適用</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>すべての箇所</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Hide all of this note&apos;s unknown words</source>
        <translation>この診療記録の未知の語をすべて隠す</translation>
    </message>
    <message>
        <source>Approve note</source>
        <translation>記録を承認</translation>
    </message>
    <message>
        <source>Hold back</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Sign off a batch…</source>
        <translation>一括承認…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Hide unknown</source>
        <translation>未知語を隠す</translation>
    </message>
    <message>
        <source>Applied to every occurrence, also in notes that you import later.</source>
        <translation>今後インポートする記録も含め、すべての出現箇所に適用しました。</translation>
    </message>
    <message>
        <source>Hide the unknown words?</source>
        <translation>未知の語を隠しますか？</translation>
    </message>
    <message>
        <source>Hide them and approve</source>
        <translation>隠して承認</translation>
    </message>
    <message>
        <source>Level 0 leaves these in. They may be medical, and match nothing:</source>
        <translation>レベル0ではこれらの語が残ります。医学用語の可能性がありますが、どれにも一致しません：</translation>
    </message>
    <message>
        <source>Leave them and approve</source>
        <translation>残して承認</translation>
    </message>
    <message>
        <source>Signed off 1 note.</source>
        <translation>記録1件を一括承認しました。</translation>
    </message>
    <message>
        <source>Signed off %1 notes.</source>
        <translation>記録%1件を一括承認しました。</translation>
    </message>
    <message>
        <source>Level %1 · %2</source>
        <translation>レベル%1 · %2</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>✓ Signed off from a sample at level %1 by %2</source>
        <translation>✓ 標本に基づきレベル%1で一括承認（%2）</translation>
    </message>
    <message>
        <source>✓ Approved at level %1 by %2</source>
        <translation>✓ レベル%1で承認（%2）</translation>
    </message>
    <message>
        <source>Held back by %1</source>
        <translation>保留（%1）</translation>
    </message>
    <message>
        <source>Held back: its record marks it as restricted. Approving releases it.</source>
        <translation>保留: 元の記録で閲覧制限が指定されています。承認すると解除されます。</translation>
    </message>
    <message>
        <source>Not in English, German or Japanese, so it cannot be masked, approved or exported</source>
        <translation>英語、ドイツ語、日本語のどれでもないため、マスキング、承認、エクスポートはできません</translation>
    </message>
    <message>
        <source>This patient has opted out</source>
        <translation>この患者はオプトアウトしています</translation>
    </message>
    <message>
        <source>Changed since it was approved</source>
        <translation>承認後に変更あり</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>確認待ち</translation>
    </message>
    <message>
        <source>Read by OCR: look for garbled names</source>
        <translation>OCR で読み取り: 誤読された氏名に注意</translation>
    </message>
    <message>
        <source>1 possible name</source>
        <translation>氏名の可能性 1件</translation>
    </message>
    <message>
        <source>%1 possible names</source>
        <translation>氏名の可能性 %1件</translation>
    </message>
    <message>
        <source>1 doubtful term</source>
        <translation>不確かな用語 1件</translation>
    </message>
    <message>
        <source>%1 doubtful terms</source>
        <translation>不確かな用語 %1件</translation>
    </message>
    <message>
        <source>Masking</source>
        <translation>マスキング</translation>
    </message>
    <message>
        <source>Terms, the doubtful first</source>
        <translation>用語（不確かな順）</translation>
    </message>
    <message>
        <source>What to step through</source>
        <translation>順に確認する対象</translation>
    </message>
    <message>
        <source>Distinct terms</source>
        <translation>用語の一覧</translation>
    </message>
    <message>
        <source>The sample</source>
        <translation>標本</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>承認済み</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>All notes</source>
        <translation>すべての記録</translation>
    </message>
    <message>
        <source>The level that you read and approve</source>
        <translation>読んで承認するレベル</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>凡例</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>That was the last of this list.</source>
        <translation>この一覧はこれで最後です。</translation>
    </message>
    <message>
        <source>As written</source>
        <translation>記載どおり</translation>
    </message>
    <message>
        <source>No notes yet. Import some on the Notes page.</source>
        <translation>記録はまだありません。「診療記録」ページでインポートしてください。</translation>
    </message>
    <message>
        <source>No sample is open. Choose Sign off a batch to draw one.</source>
        <translation>標本がありません。「一括承認」で抽出してください。</translation>
    </message>
    <message>
        <source>Nothing is in this list. Choose another above, or Export what is approved.</source>
        <translation>この一覧は空です。上で別の一覧を選ぶか、承認済みの記録をエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Term %1 · %2</source>
        <translation>用語 %1 · %2</translation>
    </message>
    <message>
        <source>in 1 note</source>
        <translation>記録1件に出現</translation>
    </message>
    <message>
        <source>in %1 notes</source>
        <translation>記録%1件に出現</translation>
    </message>
    <message>
        <source>Note %1 · %2</source>
        <translation>記録 %1 · %2</translation>
    </message>
    <message>
        <source>Return to the queue</source>
        <translation>確認待ちに戻す</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ModelDialog</name>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>モデルを開く…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>モデルを開く</translation>
    </message>
    <message>
        <source>Open a model that was exported from a run.</source>
        <translation>実行からエクスポートしたモデルを開いてください。</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>実行%1</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>未選択</translation>
    </message>
</context>
<context>
    <name>fcm::ui::ModelTab</name>
    <message>
        <source>Rehearse</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>Rank the patients</source>
        <translation>患者を順位付け</translation>
    </message>
    <message>
        <source>AUROC</source>
        <translation>AUROC</translation>
    </message>
    <message>
        <source>On held-out patients: 0.5 is chance, and 1 is perfect.</source>
        <translation>評価用の患者での値です。0.5は偶然、1は完全です。</translation>
    </message>
    <message>
        <source>What the run spent, or what a rehearsal would spend.</source>
        <translation>実行が消費した量、またはリハーサルが本番なら消費する量です。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The latest saved run that predicts this trial.</source>
        <translation>この試験を予測する、最新の保存済みの実行です。</translation>
    </message>
    <message>
        <source>Open in Training</source>
        <translation>「学習」で開く</translation>
    </message>
    <message>
        <source>Make this trial what the study predicts, to change its settings or run it for real</source>
        <translation>この試験を研究の予測対象にして、設定の変更や本番実行を行います</translation>
    </message>
    <message>
        <source>Each hospital&apos;s patients. Enter ranks them.</source>
        <translation>各病院の患者。Enterで順位付けします。</translation>
    </message>
    <message>
        <source>Learn eligibility together</source>
        <translation>適格性を共同で学習</translation>
    </message>
    <message>
        <source>The model learns from masked notes, under the study&apos;s ε. It can bring forward a patient whose notes never name the diagnosis. It decides nothing.</source>
        <translation>モデルは、研究のεのもとでマスク後の記録から学習します。記録に診断名のない患者も上位に挙げられますが、何も決定はしません。</translation>
    </message>
    <message>
        <source>Whom the model puts first at each hospital</source>
        <translation>各病院でモデルが上位に挙げる患者</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Saved as run %1.</source>
        <translation>実行%1として保存しました。</translation>
    </message>
    <message>
        <source>Patients who count as eligible: %1 of %2. They are those who were confirmed, and the candidates whom nobody has rejected.

The study has masking level %3 and ε = %4.</source>
        <translation>適格とみなす患者：%2人中%1人。確定した患者と、却下されていない候補者です。

研究のマスキングレベルは%3、ε = %4です。</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Count as eligible</source>
        <translation>適格とみなす人数</translation>
    </message>
    <message>
        <source>Of them in the first %1</source>
        <translation>うち上位%1人以内</translation>
    </message>
    <message>
        <source>Not documented, in the first %1</source>
        <translation>記載なし（上位%1人以内）</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>未選択</translation>
    </message>
    <message>
        <source>Real run %1</source>
        <translation>本番実行%1</translation>
    </message>
    <message>
        <source>Rehearsal %1</source>
        <translation>リハーサル%1</translation>
    </message>
</context>
<context>
    <name>fcm::ui::NotesModel</name>
    <message>
        <source>Note</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>確認状況</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>本文</translation>
    </message>
</context>
<context>
    <name>fcm::ui::NotesPage</name>
    <message>
        <source>Notes</source>
        <translation>診療記録</translation>
    </message>
    <message>
        <source>Every note in this workspace.</source>
        <translation>このワークスペースのすべての記録です。</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Without those who opted out. A note with no patient id counts as a patient.</source>
        <translation>オプトアウトした患者を除きます。患者IDのない記録は1人と数えます。</translation>
    </message>
    <message>
        <source>Hospitals</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Each hospital is one site in training.</source>
        <translation>学習では各病院が1つの拠点になります。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>What a model can learn to predict.</source>
        <translation>モデルが予測を学習できる対象です。</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Rows, files and attachments without readable text. Sources lists them.</source>
        <translation>読める本文のない行、ファイル、添付です。「取り込み元」に一覧があります。</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Coded facts</source>
        <translation>コード化データ</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Sources…</source>
        <translation>取り込み元…</translation>
    </message>
    <message>
        <source>Notes or coded facts from files…</source>
        <translation>ファイルから記録・コード化データ…</translation>
    </message>
    <message>
        <source>Notes or coded facts from a folder…</source>
        <translation>フォルダーから記録・コード化データ…</translation>
    </message>
    <message>
        <source>Images, from the table that lists them…</source>
        <translation>画像（一覧表から）…</translation>
    </message>
    <message>
        <source>Labels from a second file…</source>
        <translation>別ファイルからラベルを追加…</translation>
    </message>
    <message>
        <source>A list of patients who opted out…</source>
        <translation>オプトアウトした患者の一覧…</translation>
    </message>
    <message>
        <source>Erase the selected patient…</source>
        <translation>選択した患者を消去…</translation>
    </message>
    <message>
        <source>Timeline…</source>
        <translation>経過…</translation>
    </message>
    <message>
        <source>Find a patient by id…</source>
        <translation>IDで患者を検索…</translation>
    </message>
    <message>
        <source>Review masking</source>
        <translation>マスキングを確認</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>モデルを学習</translation>
    </message>
    <message>
        <source>Select one of the patient&apos;s notes or images first. Search finds a patient&apos;s id.</source>
        <translation>先にその患者の記録か画像を1件選択してください。患者IDで検索できます。</translation>
    </message>
    <message>
        <source>Search words, &quot;a phrase&quot;, cardi* or an id</source>
        <translation>単語、&quot;フレーズ&quot;、cardi*、IDで検索</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>確認状況</translation>
    </message>
    <message>
        <source>Any review status</source>
        <translation>すべての確認状況</translation>
    </message>
    <message>
        <source>All hospitals</source>
        <translation>すべての病院</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>すべてのラベル</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message>
        <source>No notes yet. Choose Import, or drop files on this window.</source>
        <translation>記録はまだありません。「インポート」を選ぶか、ファイルをこのウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>No note matches. Search finds whole words: end one with * for any ending.</source>
        <translation>該当する記録はありません。検索は単語単位です。末尾に*を付けると前方一致になります。</translation>
    </message>
    <message>
        <source>1 note.</source>
        <translation>1件。</translation>
    </message>
    <message>
        <source>%1 notes.</source>
        <translation>%1件。</translation>
    </message>
    <message>
        <source>Double-click a note, or press Enter, to see it masked.</source>
        <translation>記録をダブルクリックするかEnterを押すと、マスク後の内容を表示します。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::OfficerDialog</name>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>All hospitals</source>
        <translation>すべての病院</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>For the record. It stays in this workspace.</source>
        <translation>記録用です。このワークスペースの外には出ません。</translation>
    </message>
    <message>
        <source>Give your name and a reason, for the record.</source>
        <translation>記録のため、名前と理由を入力してください。</translation>
    </message>
    <message>
        <source>The privacy officer has no passphrase yet. Choose one now: it cannot be recovered.</source>
        <translation>プライバシー責任者のパスフレーズが未設定です。今決めてください。後から復元はできません。</translation>
    </message>
    <message>
        <source>Officer&apos;s passphrase</source>
        <translation>責任者のパスフレーズ</translation>
    </message>
    <message>
        <source>Change a budget</source>
        <translation>予算の変更</translation>
    </message>
    <message>
        <source>The most that all of a hospital&apos;s studies may spend together. What has been spent stays spent.</source>
        <translation>病院のすべての研究が合計で消費できる上限です。消費済みの分は戻りません。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>変更しない</translation>
    </message>
    <message>
        <source>δ</source>
        <translation>δ</translation>
    </message>
    <message>
        <source>The budget is changed.</source>
        <translation>予算を変更しました。</translation>
    </message>
    <message>
        <source>Approve a real run</source>
        <translation>本番実行の承認</translation>
    </message>
    <message>
        <source>With secure sum, ε holds only if the other sites add their noise. A run without privacy is recorded as ε = ∞, which uses up any finite budget for good.</source>
        <translation>秘匿集計では、他の拠点がノイズを加える場合にのみεが成り立ちます。保護なしの実行はε = ∞として記録され、有限の予算を永久に使い切ります。</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>許可する内容</translation>
    </message>
    <message>
        <source>One run with secure sum</source>
        <translation>秘匿集計を1回</translation>
    </message>
    <message>
        <source>Every run with secure sum</source>
        <translation>秘匿集計を常に許可</translation>
    </message>
    <message>
        <source>No run with secure sum</source>
        <translation>秘匿集計を許可しない</translation>
    </message>
    <message>
        <source>One run without privacy</source>
        <translation>保護なしの実行を1回</translation>
    </message>
    <message>
        <source>No run without privacy</source>
        <translation>保護なしの実行を許可しない</translation>
    </message>
    <message>
        <source>The decision is recorded.</source>
        <translation>決定を記録しました。</translation>
    </message>
    <message>
        <source>Reconcile the ledger</source>
        <translation>台帳の照合</translation>
    </message>
    <message>
        <source>This file takes over every charge that this computer knows of, and becomes the only copy that may spend. Add anything that was spent from copies on other computers.</source>
        <translation>このファイルが、このコンピューターの把握するすべての消費を引き継ぎ、予算を消費できる唯一のコピーになります。他のコンピューター上のコピーで消費した分があれば入力してください。</translation>
    </message>
    <message>
        <source>Reconcile</source>
        <translation>照合</translation>
    </message>
    <message>
        <source>ε spent elsewhere</source>
        <translation>他で消費したε</translation>
    </message>
    <message>
        <source>δ spent elsewhere</source>
        <translation>他で消費したδ</translation>
    </message>
    <message>
        <source>The ledger is reconciled. Charges that came back: %1.</source>
        <translation>台帳を照合しました。復元された消費：%1件。</translation>
    </message>
    <message>
        <source>Same ids, other people</source>
        <translation>ID は同じでも別人</translation>
    </message>
    <message>
        <source>A hospital takes on what has been spent on its patients at another. If the hospitals so far number their patients separately, a shared id will no longer count as a shared patient. A shared note, image or national number still will.</source>
        <translation>病院は、自院の患者について他院で消費された分を引き継ぎます。現在の各病院が患者番号を別々に付けている場合、ID が同じでも同一患者とは見なさなくなります。診療記録、画像、全国共通の番号が同じ場合は引き続き同一患者と見なします。</translation>
    </message>
    <message>
        <source>They are other people</source>
        <translation>別人です</translation>
    </message>
    <message>
        <source>The officer&apos;s passphrase</source>
        <translation>責任者のパスフレーズ</translation>
    </message>
    <message>
        <source>It is needed to change a budget, approve a run or reconcile the ledger.</source>
        <translation>予算の変更、実行の承認、台帳の照合に必要です。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>The passphrase is set.</source>
        <translation>パスフレーズを設定しました。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::OneFactPage</name>
    <message>
        <source>%1, denied</source>
        <translation>%1（否定）</translation>
    </message>
    <message>
        <source>One fact</source>
        <translation>ひとつの事実</translation>
    </message>
    <message>
        <source>The concepts, and their words in each language</source>
        <translation>概念と、各言語での表現</translation>
    </message>
    <message>
        <source>One concept</source>
        <translation>ひとつの概念</translation>
    </message>
</context>
<context>
    <name>fcm::ui::OperatorView</name>
    <message>
        <source>○ Offline</source>
        <translation>○ オフライン</translation>
    </message>
    <message>
        <source>● Online</source>
        <translation>● オンライン</translation>
    </message>
    <message>
        <source>Invited</source>
        <translation>招待済み</translation>
    </message>
    <message>
        <source>Expired</source>
        <translation>期限切れ</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>失効</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>運用者</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Waiting for sites</source>
        <translation>拠点待ち</translation>
    </message>
    <message>
        <source>Running, %1</source>
        <translation>実行中、%1</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>停止中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止済み</translation>
    </message>
    <message>
        <source>Sites online</source>
        <translation>オンラインの拠点</translation>
    </message>
    <message>
        <source>Heard from in the last 15 seconds</source>
        <translation>直近15秒以内に応答あり</translation>
    </message>
    <message>
        <source>Countries</source>
        <translation>国</translation>
    </message>
    <message>
        <source>Of the sites that have joined</source>
        <translation>参加済みの拠点について</translation>
    </message>
    <message>
        <source>Sites with CUDA</source>
        <translation>CUDAのある拠点</translation>
    </message>
    <message>
        <source>A study can use their GPUs, even if this computer has none</source>
        <translation>このコンピューターにGPUがなくても、研究は拠点のGPUを使えます</translation>
    </message>
    <message>
        <source>Open runs</source>
        <translation>進行中の実行</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Runs on the hub</source>
        <translation>ハブ上の実行</translation>
    </message>
    <message>
        <source>Read it to each member by telephone. They see it before they join.</source>
        <translation>各メンバーに電話で読み上げてください。メンバーには参加前に表示されます。</translation>
    </message>
    <message>
        <source>Revoke…</source>
        <translation>失効…</translation>
    </message>
    <message>
        <source>Revoke %1?</source>
        <translation>%1を失効させますか？</translation>
    </message>
    <message>
        <source>It is shut out at once, and needs a new invitation to return.</source>
        <translation>直ちに締め出され、再参加には新しい招待状が必要になります。</translation>
    </message>
    <message>
        <source>Revoke</source>
        <translation>失効させる</translation>
    </message>
    <message>
        <source>%1 is revoked.</source>
        <translation>%1を失効させました。</translation>
    </message>
    <message>
        <source>Invite…</source>
        <translation>招待…</translation>
    </message>
    <message>
        <source>Start with those ready</source>
        <translation>準備済みの拠点で開始</translation>
    </message>
    <message>
        <source>The run starts. Other sites may still join it.</source>
        <translation>実行を開始します。他の拠点も後から参加できます。</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>停止…</translation>
    </message>
    <message>
        <source>Stop the run?</source>
        <translation>実行を停止しますか？</translation>
    </message>
    <message>
        <source>The model so far is kept. Each site pays for what it has released.</source>
        <translation>ここまでのモデルは保存されます。各拠点は、送り出した分の予算を消費します。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>The run is stopping.</source>
        <translation>実行を停止しています。</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>経過を見る</translation>
    </message>
    <message>
        <source>The hub&apos;s fingerprint: %1</source>
        <translation>ハブのフィンガープリント：%1</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>メンバー</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>国</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>Round trip</source>
        <translation>往復時間</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Launched by</source>
        <translation>開始した人</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Launch a study from the Training page.</source>
        <translation>研究は「学習」ページから開始します。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::PairGrid</name>
    <message>
        <source>A hundred pairs of patients</source>
        <translation>患者100組</translation>
    </message>
    <message>
        <source>%1 are ranked wrongly</source>
        <translation>%1 組の順序が誤っています</translation>
    </message>
</context>
<context>
    <name>fcm::ui::PeopleDialog</name>
    <message>
        <source>Reviewer</source>
        <translation>確認担当者</translation>
    </message>
    <message>
        <source>Researcher</source>
        <translation>研究者</translation>
    </message>
    <message>
        <source>Privacy officer</source>
        <translation>プライバシー責任者</translation>
    </message>
    <message>
        <source>A reviewer reads and approves notes. A researcher runs studies, and sees no patient&apos;s record. An officer does both, and alone can loosen privacy.</source>
        <translation>確認担当者は記録を読んで承認します。研究者は研究を実行しますが、患者の記録は見られません。責任者はその両方を行え、プライバシー保護を緩和できるのは責任者だけです。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>利用者</translation>
    </message>
    <message>
        <source>Add a person…</source>
        <translation>利用者を追加…</translation>
    </message>
    <message>
        <source>Change the role…</source>
        <translation>役割を変更…</translation>
    </message>
    <message>
        <source>Reset the passphrase…</source>
        <translation>パスフレーズを再設定…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>削除…</translation>
    </message>
    <message>
        <source>Locking when idle…</source>
        <translation>無操作時のロック…</translation>
    </message>
    <message>
        <source>New recovery code…</source>
        <translation>新しい復旧コード…</translation>
    </message>
    <message>
        <source>Roles bind this program, not the file: every passphrase opens the same key, so someone with another program could read it all. Let in only those whom you would trust with the notes.</source>
        <translation>役割が制限するのはこのプログラムであり、ファイルではありません。どのパスフレーズでも同じ鍵が開くため、別のプログラムを使えばすべてを読めてしまいます。記録を任せられる人だけを追加してください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>役割</translation>
    </message>
    <message>
        <source>New recovery code</source>
        <translation>新しい復旧コード</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>利用者の追加</translation>
    </message>
    <message>
        <source>Let them type their own passphrase.</source>
        <translation>パスフレーズは本人に入力してもらってください。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>%1 can now open the workspace.</source>
        <translation>%1がワークスペースを開けるようになりました。</translation>
    </message>
    <message>
        <source>The role of %1</source>
        <translation>%1の役割</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変更</translation>
    </message>
    <message>
        <source>The role is changed.</source>
        <translation>役割を変更しました。</translation>
    </message>
    <message>
        <source>A new passphrase for %1</source>
        <translation>%1の新しいパスフレーズ</translation>
    </message>
    <message>
        <source>For someone who has forgotten theirs. The recovery code will do for the officer&apos;s passphrase.</source>
        <translation>パスフレーズを忘れた人のための操作です。責任者のパスフレーズの代わりに復旧コードも使えます。</translation>
    </message>
    <message>
        <source>The passphrase is set.</source>
        <translation>パスフレーズを設定しました。</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1の削除</translation>
    </message>
    <message>
        <source>Their passphrase stops working here. It still opens earlier backups, so keep those from them.</source>
        <translation>その人のパスフレーズは、ここでは使えなくなります。以前のバックアップは引き続き開けるため、その人の手に渡らないようにしてください。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1を削除しました。</translation>
    </message>
    <message>
        <source>Locking when idle</source>
        <translation>無操作時のロック</translation>
    </message>
    <message>
        <source>The window hides everything until someone gives their passphrase. A run, a site or a hub goes on.</source>
        <translation>誰かがパスフレーズを入力するまで、ウィンドウの内容をすべて隠します。実行、拠点、ハブは動作を続けます。</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>時間（分）</translation>
    </message>
    <message>
        <source>The idle time is changed.</source>
        <translation>ロックまでの時間を変更しました。</translation>
    </message>
    <message>
        <source>The present one stops working here. It still opens earlier backups.</source>
        <translation>現在のコードは、ここでは使えなくなります。以前のバックアップは引き続き開けます。</translation>
    </message>
    <message>
        <source>Renew</source>
        <translation>再発行</translation>
    </message>
    <message>
        <source>There is a new recovery code.</source>
        <translation>新しい復旧コードを発行しました。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::PredictionTable</name>
    <message>
        <source>Note</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>備考</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Predictions</name>
    <message>
        <source>Score with a model</source>
        <translation>モデルでスコアリング</translation>
    </message>
    <message>
        <source>Notes or images</source>
        <translation>記録または画像</translation>
    </message>
    <message>
        <source>Open new ones…</source>
        <translation>新しく開く…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>What each concept adds to the logit. Choose a score to see its own.</source>
        <translation>各概念のロジットへの寄与です。スコアを選ぶと、その根拠が表示されます。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open new notes or images</source>
        <translation>新しい記録または画像を開く</translation>
    </message>
    <message>
        <source>Save scores</source>
        <translation>スコアの保存</translation>
    </message>
    <message>
        <source>Scores are probabilities, and not diagnoses.</source>
        <translation>スコアは確率であり、診断ではありません。</translation>
    </message>
    <message>
        <source>Scores rank patients, and are neither probabilities nor diagnoses.</source>
        <translation>スコアは患者の順位付けであり、確率でも診断でもありません。</translation>
    </message>
    <message>
        <source>They keep the patients&apos; own ids, so they stay at this hospital.</source>
        <translation>患者の ID をそのまま含むため、当院の外には出さないでください。</translation>
    </message>
    <message>
        <source>Why %1 has its score for %2</source>
        <translation>%1 の %2 のスコアの根拠</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>根拠</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Save with the features…</source>
        <translation>特徴量とともに保存…</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <translation>JSON Lines (*.jsonl)</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1を保存しました。</translation>
    </message>
    <message>
        <source>This workspace&apos;s, which a model may have been trained on</source>
        <translation>このワークスペースの記録（学習に使われた可能性あり）</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1個のファイル</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>スコアリング中…</translation>
    </message>
    <message>
        <source>1 image.</source>
        <translation>画像1枚。</translation>
    </message>
    <message>
        <source>%1 images.</source>
        <translation>画像%1枚。</translation>
    </message>
    <message>
        <source>1 note.</source>
        <translation>1件。</translation>
    </message>
    <message>
        <source>%1 notes.</source>
        <translation>%1件。</translation>
    </message>
    <message>
        <source>Skipped %1 that could not be read.</source>
        <translation>読めなかった%1件をスキップしました。</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>CSVで保存…</translation>
    </message>
</context>
<context>
    <name>fcm::ui::PrivacyPage</name>
    <message>
        <source>Privacy</source>
        <translation>プライバシー</translation>
    </message>
    <message>
        <source>The most that a membership attack could achieve</source>
        <translation>メンバーシップ推論攻撃が達成しうる上限</translation>
    </message>
    <message>
        <source>The most that an attack could do</source>
        <translation>攻撃で起こりうる最悪の場合</translation>
    </message>
    <message>
        <source>Officer</source>
        <translation>責任者</translation>
    </message>
    <message>
        <source>Change a budget…</source>
        <translation>予算を変更…</translation>
    </message>
    <message>
        <source>Approve a real run…</source>
        <translation>本番実行を承認…</translation>
    </message>
    <message>
        <source>Reconcile the ledger…</source>
        <translation>台帳を照合…</translation>
    </message>
    <message>
        <source>Same ids, other people…</source>
        <translation>ID は同じでも別人…</translation>
    </message>
    <message>
        <source>Confirm patients and names…</source>
        <translation>患者と名前を確認…</translation>
    </message>
    <message>
        <source>Set the passphrase…</source>
        <translation>パスフレーズを設定…</translation>
    </message>
    <message>
        <source>Masking policy…</source>
        <translation>マスキング方針…</translation>
    </message>
    <message>
        <source>Save figure</source>
        <translation>図を保存</translation>
    </message>
    <message>
        <source>The attack curve…</source>
        <translation>攻撃曲線…</translation>
    </message>
    <message>
        <source>What privacy costs…</source>
        <translation>保護の代償…</translation>
    </message>
    <message>
        <source>Measure what privacy costs</source>
        <translation>保護の代償を測定</translation>
    </message>
    <message>
        <source>Audit…</source>
        <translation>監査…</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>報告書…</translation>
    </message>
    <message>
        <source>Each hospital&apos;s budget</source>
        <translation>各病院の予算</translation>
    </message>
    <message>
        <source>What has been spent</source>
        <translation>消費の履歴</translation>
    </message>
    <message>
        <source>The newest events of the audit log</source>
        <translation>監査ログの最新のイベント</translation>
    </message>
    <message>
        <source>Verify the audit log</source>
        <translation>監査ログを検証</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>台帳</translation>
    </message>
    <message>
        <source>Residual risk</source>
        <translation>残存リスク</translation>
    </message>
    <message>
        <source>Audit log</source>
        <translation>監査ログ</translation>
    </message>
    <message>
        <source>Hospital</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>ε together</source>
        <translation>全研究を合わせたε</translation>
    </message>
    <message>
        <source>Largest ε that fits</source>
        <translation>予算内の最大のε</translation>
    </message>
    <message>
        <source>Best attack: now → after</source>
        <translation>最良の攻撃：現在 → この研究の後</translation>
    </message>
    <message>
        <source>Such studies that fit</source>
        <translation>予算内で行える回数</translation>
    </message>
    <message>
        <source>Invented patients join a rehearsal by the toss of a coin, and a dishonest hub guesses which did: from the updates, the scores, and the last digits of every kind of release. If it guesses better than ε allows, the claim is false. No budget is spent.</source>
        <translation>架空の患者をコイン投げでリハーサルに加え、不正なハブが、更新、スコア、あらゆる種類の送出値の下位桁から誰が加わったかを推測します。εが許す以上に当たれば、公称値は誤りです。予算は消費しません。</translation>
    </message>
    <message>
        <source> (with its patients&apos; earlier spending)</source>
        <translation>（同じ患者の過去の消費を含む）</translation>
    </message>
    <message>
        <source>%1 of %2, conditional</source>
        <translation>%1 / %2（条件付き）</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Studies are composed at the budget&apos;s δ (%1), so they come to less than the sum of their ε. The best attack on them all recognises that share of patients, while it wrongly accuses one outsider in a hundred.</source>
        <translation>研究は予算のδ（%1）で合成されるため、各εの合計より小さくなります。全研究への最良の攻撃は、非参加者100人に1人を誤って疑いながら、この割合の患者を見分けます。</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>公開内容</translation>
    </message>
    <message>
        <source>Hospitals</source>
        <translation>病院</translation>
    </message>
    <message>
        <source>By</source>
        <translation>実施者</translation>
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
        <translation>%1（責任者の承認あり）</translation>
    </message>
    <message>
        <source>%1, conditional</source>
        <translation>%1（条件付き）</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Audit this study</source>
        <translation>この研究の監査</translation>
    </message>
    <message>
        <source>Attacking…</source>
        <translation>攻撃を実行中…</translation>
    </message>
</context>
<context>
    <name>fcm::ui::QuestionForm</name>
    <message>
        <source>Who is in it</source>
        <translation>対象患者</translation>
    </message>
    <message>
        <source>Every patient. Add the rules that all must meet.</source>
        <translation>全患者です。全員が満たすべきルールを追加してください。</translation>
    </message>
    <message>
        <source>What to count</source>
        <translation>集計項目</translation>
    </message>
    <message>
        <source>Add a row for each thing to count.</source>
        <translation>数える項目ごとに行を追加してください。</translation>
    </message>
    <message>
        <source>Index date</source>
        <translation>起点日</translation>
    </message>
    <message>
        <source>None: patients are as their latest record has them.</source>
        <translation>なし: 各患者の最新の記録に基づきます。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>An event after the index date, for a curve.</source>
        <translation>曲線に使う、起点日より後のイベントです。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>No groups</source>
        <translation>グループなし</translation>
    </message>
    <message>
        <source>By sex</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>By age</source>
        <translation>年齢別</translation>
    </message>
    <message>
        <source>By hospital</source>
        <translation>病院別</translation>
    </message>
    <message>
        <source>Count the rows in pairs too</source>
        <translation>行の組み合わせも数える</translation>
    </message>
    <message>
        <source>The first day of this event. Each patient is described as they were on that day.</source>
        <translation>このイベントの最初の日です。各患者をその日の状態で集計します。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>基準日</translation>
    </message>
    <message>
        <source>YYYY-MM-DD</source>
        <translation>YYYY-MM-DD</translation>
    </message>
    <message>
        <source>The day until which the records are complete. Without it, each patient is followed until their latest record.</source>
        <translation>記録がそろっている最終日です。指定しない場合、各患者を最新の記録まで追跡します。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::QuestionPage</name>
    <message>
        <source>notes, %1 of them on patients with chronic kidney disease</source>
        <translation>件の記録（うち慢性腎臓病の患者は %1 件）</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>問い</translation>
    </message>
    <message>
        <source>Can a computer tell from the notes who has chronic kidney disease?</source>
        <translation>コンピューターは、診療記録から慢性腎臓病の患者を見分けられるでしょうか。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::RemoteProfilesView</name>
    <message>
        <source>Noised profiles of the federation&apos;s sites</source>
        <translation>連合の各拠点のノイズ付きプロファイル</translation>
    </message>
    <message>
        <source>Ask the sites…</source>
        <translation>拠点に依頼…</translation>
    </message>
    <message>
        <source>Noised, and paid for by each site: from its last context-aware run, or from being asked. The margin is 95%. The other figures are rough for a site with few patients.</source>
        <translation>各拠点が予算を消費したノイズ付きの値で、直近のコンテキスト考慮の実行か、依頼への回答によるものです。誤差幅は95%です。患者の少ない拠点では、他の数値は概算です。</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Words a note</source>
        <translation>記録あたりの語数</translation>
    </message>
    <message>
        <source>Reading grade</source>
        <translation>読解学年</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品質</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Ask for profiles</source>
        <translation>プロファイルの依頼</translation>
    </message>
    <message>
        <source>Each site that accepts sends one noised sum, and spends ε of its own budget.</source>
        <translation>受諾した各拠点はノイズ付きの合計を1つ送り、自らの予算からεを消費します。</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>Asked, as the hub&apos;s run %1. Profiles appear as the sites answer.</source>
        <translation>ハブの実行%1として依頼しました。拠点が回答すると表示されます。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Reports</name>
    <message>
        <source>Subject</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>The study as it is set now, on this computer</source>
        <translation>現在の設定の研究（このコンピューター上）</translation>
    </message>
    <message>
        <source>The study as it is set now, on the federation&apos;s sites</source>
        <translation>現在の設定の研究（連合の各拠点）</translation>
    </message>
    <message>
        <source>Run %1 · %2</source>
        <translation>実行%1 · %2</translation>
    </message>
    <message>
        <source>Offered to this site on %1 · %2</source>
        <translation>%1にこの拠点へ提案 · %2</translation>
    </message>
    <message>
        <source>Offered to the sites on %1 · %2</source>
        <translation>%1に各拠点へ提案 · %2</translation>
    </message>
    <message>
        <source>Saved the report as %1.</source>
        <translation>報告書を%1として保存しました。</translation>
    </message>
    <message>
        <source>Report for an ethics board</source>
        <translation>倫理委員会向けの報告書</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Edition</source>
        <translation>版</translation>
    </message>
    <message>
        <source>Internal: exact figures, which ε does not cover</source>
        <translation>内部版：εの対象外の正確な数値を含む</translation>
    </message>
    <message>
        <source>Shareable: only figures that were paid for</source>
        <translation>共有版：予算を消費した数値のみ</translation>
    </message>
    <message>
        <source>Include an audit</source>
        <translation>監査を含める</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>報告書の保存</translation>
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
        <translation>既知の事実の数</translation>
    </message>
    <message>
        <source>Patients singled out at each level</source>
        <translation>各レベルで特定される患者</translation>
    </message>
    <message>
        <source>The riskiest notes. Enter opens one.</source>
        <translation>最もリスクの高い記録です。Enterで開きます。</translation>
    </message>
    <message>
        <source>Policy…</source>
        <translation>方針…</translation>
    </message>
    <message>
        <source>Patients singled out in masked text by someone who knows</source>
        <translation>マスク後の本文で特定される患者。既知の事実：</translation>
    </message>
    <message>
        <source>facts. ε does not cover this.</source>
        <translation>件。εの対象外です。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>レベル</translation>
    </message>
    <message>
        <source>Any facts</source>
        <translation>任意の事実</translation>
    </message>
    <message>
        <source>The rarest</source>
        <translation>最もまれな事実</translation>
    </message>
    <message>
        <source>Riskiest at level %1, singled out by</source>
        <translation>レベル%1で最も危険な記録の手がかり</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Masking policy</source>
        <translation>マスキング方針</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Every preview and export obeys it. An approved note that then reads differently goes back to review.</source>
        <translation>すべてのプレビューとエクスポートに適用されます。内容が変わる承認済みの記録は確認待ちに戻ります。</translation>
    </message>
    <message>
        <source>Patients who must share each term</source>
        <translation>各用語を共有すべき患者数</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Generalise each term until this many patients share it</source>
        <translation>この人数の患者が共有するまで各用語を一般化</translation>
    </message>
    <message>
        <source>HIV and sexual health</source>
        <translation>HIVと性の健康</translation>
    </message>
    <message>
        <source>Mental health</source>
        <translation>メンタルヘルス</translation>
    </message>
    <message>
        <source>Substance use</source>
        <translation>物質使用</translation>
    </message>
    <message>
        <source>Genetics</source>
        <translation>遺伝</translation>
    </message>
    <message>
        <source>Reproduction</source>
        <translation>生殖</translation>
    </message>
    <message>
        <source>As other terms</source>
        <translation>他の用語と同じ</translation>
    </message>
    <message>
        <source>%1: lowest level</source>
        <translation>%1：最低レベル</translation>
    </message>
    <message>
        <source>At level 1, show these classes only by their category</source>
        <translation>レベル1ではこれらの区分をカテゴリのみで示す</translation>
    </message>
    <message>
        <source>The masking policy is saved.</source>
        <translation>マスキング方針を保存しました。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::RuleDialog</name>
    <message>
        <source>Unit of time</source>
        <translation>時間の単位</translation>
    </message>
    <message>
        <source>days</source>
        <translation>日</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>週</translation>
    </message>
    <message>
        <source>months</source>
        <translation>か月</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Choose what to look for. Notes and coded facts both count.</source>
        <translation>探す内容を選んでください。記録とコード化データの両方が対象です。</translation>
    </message>
    <message>
        <source>Use this rule</source>
        <translation>このルールを使う</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Or…</source>
        <translation>または…</translation>
    </message>
    <message>
        <source>Keeps this, and adds another way to meet the rule.</source>
        <translation>この条件を残し、ルールを満たす別の条件を追加します。</translation>
    </message>
    <message>
        <source>The patient</source>
        <translation>患者の条件</translation>
    </message>
    <message>
        <source>Has a condition, or takes a drug</source>
        <translation>疾患がある、または服薬中</translation>
    </message>
    <message>
        <source>Had a condition, a drug or a procedure</source>
        <translation>疾患・薬剤・処置の既往がある</translation>
    </message>
    <message>
        <source>Is allergic to something</source>
        <translation>アレルギーがある</translation>
    </message>
    <message>
        <source>Has a laboratory value, a vital sign or a score</source>
        <translation>検査値・バイタルサイン・スコア</translation>
    </message>
    <message>
        <source>Is of an age</source>
        <translation>年齢</translation>
    </message>
    <message>
        <source>Is of a sex</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Had a visit or an admission</source>
        <translation>受診または入院がある</translation>
    </message>
    <message>
        <source>Has died</source>
        <translation>死亡している</translation>
    </message>
    <message>
        <source>Has a code</source>
        <translation>コードがある</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Type a name: heart failure, statin, dialysis</source>
        <translation>英語名を入力: heart failure, statin, dialysis</translation>
    </message>
    <message>
        <source>Terms. Each takes in all its kinds.</source>
        <translation>用語。それぞれ下位の種類をすべて含みます。</translation>
    </message>
    <message>
        <source>Sex</source>
        <translation>性別</translation>
    </message>
    <message>
        <source>Female</source>
        <translation>女性</translation>
    </message>
    <message>
        <source>Male</source>
        <translation>男性</translation>
    </message>
    <message>
        <source>Kind of visit</source>
        <translation>受診の種類</translation>
    </message>
    <message>
        <source>Admission</source>
        <translation>入院</translation>
    </message>
    <message>
        <source>Discharge</source>
        <translation>退院</translation>
    </message>
    <message>
        <source>Emergency visit</source>
        <translation>救急受診</translation>
    </message>
    <message>
        <source>Any visit</source>
        <translation>すべての受診</translation>
    </message>
    <message>
        <source>Code, or its start</source>
        <translation>コードまたはその先頭部分</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>測定</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>以上</translation>
    </message>
    <message>
        <source>above</source>
        <translation>超</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>以下</translation>
    </message>
    <message>
        <source>below</source>
        <translation>未満</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>単位</translation>
    </message>
    <message>
        <source>Within the last</source>
        <translation>直近</translation>
    </message>
    <message>
        <source>Any time</source>
        <translation>期間を問わない</translation>
    </message>
    <message>
        <source>The opposite: those of whom this is not so</source>
        <translation>反転: これに該当しない患者</translation>
    </message>
</context>
<context>
    <name>fcm::ui::RuleList</name>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Double-click to change it.</source>
        <translation>ダブルクリックで変更します。</translation>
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
        <translation>評価用の患者をどれだけ正しく順位付けできるかを、ラベル平均で示します。0.5は偶然、1は完全です。</translation>
    </message>
    <message>
        <source>ε spent</source>
        <translation>消費したε</translation>
    </message>
    <message>
        <source>The privacy loss so far, and the study&apos;s limit. A rehearsal spends no real budget.</source>
        <translation>ここまでのプライバシー損失と研究の上限です。リハーサルは実際の予算を消費しません。</translation>
    </message>
    <message>
        <source>Sent</source>
        <translation>送信量</translation>
    </message>
    <message>
        <source>All messages, in both directions. No note or image is among them.</source>
        <translation>双方向の全メッセージです。診療記録も画像も含まれません。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>On this computer, with the comparisons.</source>
        <translation>このコンピューターでの時間です。比較用の学習を含みます。</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>学習曲線</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>AUROC by label</source>
        <translation>ラベル別AUROC</translation>
    </message>
    <message>
        <source>By group</source>
        <translation>グループ別</translation>
    </message>
    <message>
        <source>Sites</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>Real run: the scores are noised</source>
        <translation>本番実行：スコアはノイズ付き</translation>
    </message>
    <message>
        <source>Rehearsal: exact scores, and no budget spent</source>
        <translation>リハーサル：正確なスコア、予算の消費なし</translation>
    </message>
    <message>
        <source>Training steps</source>
        <translation>学習ステップ</translation>
    </message>
    <message>
        <source>Federation</source>
        <translation>連合</translation>
    </message>
    <message>
        <source>No privacy</source>
        <translation>保護なし</translation>
    </message>
    <message>
        <source>Best site alone</source>
        <translation>最良の単独拠点</translation>
    </message>
    <message>
        <source>Other sites alone</source>
        <translation>他の単独拠点</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translation>%1単独</translation>
    </message>
    <message>
        <source>%1 adapted</source>
        <translation>%1（適応後）</translation>
    </message>
    <message>
        <source>Does joining pay?</source>
        <translation>参加の効果</translation>
    </message>
    <message>
        <source>Adapted at each site</source>
        <translation>各拠点で適応</translation>
    </message>
    <message>
        <source>ε of a real run</source>
        <translation>本番実行のε</translation>
    </message>
    <message>
        <source>This run released no score that stands out from its noise.</source>
        <translation>この実行には、ノイズと区別できるスコアがありません。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>開始中…</translation>
    </message>
    <message>
        <source>Choose Rehearse to train on this computer. A rehearsal adds the noise of a real run, but spends no budget.</source>
        <translation>「リハーサル」を選ぶと、このコンピューターで学習します。本番と同じノイズを加えますが、予算は消費しません。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Step %1 of %2.</source>
        <translation>ステップ %1 / %2。</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>完了しました。</translation>
    </message>
    <message>
        <source>Stopped at step %1.</source>
        <translation>ステップ%1で停止しました。</translation>
    </message>
    <message>
        <source>The noised AUROC&apos;s 95% interval is %1.</source>
        <translation>ノイズ付きAUROCの95%区間は%1です。</translation>
    </message>
    <message>
        <source>This run is from release 0.1.0, and did not have the ε that it states.</source>
        <translation>この実行はバージョン0.1.0のもので、表示されているεを満たしていませんでした。</translation>
    </message>
    <message>
        <source>Over the simulated links: %1 s.</source>
        <translation>模擬回線上の時間：%1秒。</translation>
    </message>
    <message>
        <source>The best site alone, %1, reaches %2.</source>
        <translation>単独で最良の拠点は%1で、%2です。</translation>
    </message>
    <message>
        <source>On average a site reaches %1 alone and without noise, and %2 with the model adapted.</source>
        <translation>拠点の平均は、単独・ノイズなしで %1、適応したモデルで %2 です。</translation>
    </message>
    <message>
        <source>Without privacy, the federation reaches %1.</source>
        <translation>保護なしの連合では%1です。</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95%区間</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>グループ</translation>
    </message>
    <message>
        <source>By</source>
        <translation>実施者</translation>
    </message>
    <message>
        <source>Held-out patients</source>
        <translation>評価用の患者</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>Patients trained on (noised)</source>
        <translation>学習に使った患者数（ノイズ付き）</translation>
    </message>
    <message>
        <source>Patients trained on</source>
        <translation>学習に使った患者数</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Alone, without noise</source>
        <translation>単独（ノイズなし）</translation>
    </message>
    <message>
        <source>Adapted</source>
        <translation>適応後</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>改善幅</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Session</name>
    <message>
        <source>A run is under way. Let it finish, or stop it, and then try again.</source>
        <translation>実行中です。終了を待つか停止してから、もう一度お試しください。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>%1 exists, and a workspace never replaces a file. Choose another name.</source>
        <translation>%1はすでに存在します。ワークスペースでファイルを上書きすることはありません。別の名前を選んでください。</translation>
    </message>
    <message>
        <source>The demo&apos;s six hospitals and all their patients are invented.</source>
        <translation>デモの6病院とその患者はすべて架空です。</translation>
    </message>
    <message>
        <source>The hospitals in Munich, Tokyo and Boston and all their patients are invented.</source>
        <translation>ミュンヘン、東京、ボストンの病院と、その患者はすべて架空です。</translation>
    </message>
    <message>
        <source>Open workspace</source>
        <translation>ワークスペースを開く</translation>
    </message>
    <message>
        <source>Workspaces (*.fcm);;All files (*)</source>
        <translation>ワークスペース (*.fcm);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>New workspace</source>
        <translation>新しいワークスペース</translation>
    </message>
    <message>
        <source>Workspaces (*.fcm)</source>
        <translation>ワークスペース (*.fcm)</translation>
    </message>
    <message>
        <source>The presentation could not be started.</source>
        <translation>発表を開始できませんでした。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::SiteView</name>
    <message>
        <source>Ended</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Declined</source>
        <translation>辞退</translation>
    </message>
    <message>
        <source>Cannot run here</source>
        <translation>ここでは実行不可</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>受諾</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>実行できません</translation>
    </message>
    <message>
        <source>Needs approval</source>
        <translation>承認待ち</translation>
    </message>
    <message>
        <source>Nothing. Every study waits for the privacy officer.</source>
        <translation>ありません。すべての研究がプライバシー責任者の判断を待ちます。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Training with ε up to %1. Labels: %2</source>
        <translation>εが%1以下の学習。ラベル：%2</translation>
    </message>
    <message>
        <source>Training waits for the privacy officer.</source>
        <translation>学習はプライバシー責任者の判断を待ちます。</translation>
    </message>
    <message>
        <source>Counts and profiles with ε up to %1. Topics: %2</source>
        <translation>εが%1以下の件数とプロファイル。対象分野：%2</translation>
    </message>
    <message>
        <source>Counts and profiles wait for the privacy officer.</source>
        <translation>件数とプロファイルはプライバシー責任者の判断を待ちます。</translation>
    </message>
    <message>
        <source>Masking level %1 or above. Countries: %2</source>
        <translation>マスクレベル%1以上。国：%2</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>審査…</translation>
    </message>
    <message>
        <source>This site</source>
        <translation>この拠点</translation>
    </message>
    <message>
        <source>What runs without asking</source>
        <translation>確認なしで実行するもの</translation>
    </message>
    <message>
        <source>Pin a site…</source>
        <translation>拠点を登録…</translation>
    </message>
    <message>
        <source>Change the policy…</source>
        <translation>方針を変更…</translation>
    </message>
    <message>
        <source>Studies offered to this hospital</source>
        <translation>この病院に依頼された研究</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>In %1, whose hub is run by %2.
Fingerprint: %3</source>
        <translation>%1に参加中。ハブの運営者は%2です。
フィンガープリント：%3</translation>
    </message>
    <message>
        <source>This window is not serving the hub.</source>
        <translation>このウィンドウはハブの依頼を受け付けていません。</translation>
    </message>
    <message>
        <source>Stop serving</source>
        <translation>受付を停止</translation>
    </message>
    <message>
        <source>Serve the hub</source>
        <translation>受付を開始</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Asked by</source>
        <translation>依頼者</translation>
    </message>
    <message>
        <source>When</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>ε</source>
        <translation>ε</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
</context>
<context>
    <name>fcm::ui::StudyForm</name>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Masking level</source>
        <translation>マスキングレベル</translation>
    </message>
    <message>
        <source>0 · Original</source>
        <translation>0 · 原文</translation>
    </message>
    <message>
        <source>1 · Parent</source>
        <translation>1 · 上位概念</translation>
    </message>
    <message>
        <source>2 · Category</source>
        <translation>2 · カテゴリ</translation>
    </message>
    <message>
        <source>3 · Placeholder</source>
        <translation>3 · プレースホルダー</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習する範囲</translation>
    </message>
    <message>
        <source>A new head only (quick)</source>
        <translation>新しいヘッドのみ（高速）</translation>
    </message>
    <message>
        <source>The last block too</source>
        <translation>最後のブロックも</translation>
    </message>
    <message>
        <source>The whole network (for a GPU)</source>
        <translation>ネットワーク全体（GPU向け）</translation>
    </message>
    <message>
        <source>Aggregation</source>
        <translation>集約方法</translation>
    </message>
    <message>
        <source>Context-aware average</source>
        <translation>コンテキスト考慮平均</translation>
    </message>
    <message>
        <source>Average by size (FedAvg)</source>
        <translation>規模による平均（FedAvg）</translation>
    </message>
    <message>
        <source>Asynchronous</source>
        <translation>非同期</translation>
    </message>
    <message>
        <source>Context α = %1</source>
        <translation>コンテキストα = %1</translation>
    </message>
    <message>
        <source>Mixing α = %1</source>
        <translation>混合α = %1</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>プライバシー</translation>
    </message>
    <message>
        <source>Each patient (DP-SGD)</source>
        <translation>患者ごと（DP-SGD）</translation>
    </message>
    <message>
        <source>Each whole update (local DP)</source>
        <translation>更新全体ごと（局所DP）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>ε = %1 (smaller is more private)</source>
        <translation>ε = %1（小さいほど保護が強い）</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>デバイス</translation>
    </message>
    <message>
        <source>The fastest here</source>
        <translation>最速のデバイス</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Advanced…</source>
        <translation>詳細設定…</translation>
    </message>
    <message>
        <source>Hide advanced</source>
        <translation>詳細設定を隠す</translation>
    </message>
    <message>
        <source>The model sees</source>
        <translation>モデルへの入力</translation>
    </message>
    <message>
        <source>Concepts and their ancestors</source>
        <translation>概念とその上位概念</translation>
    </message>
    <message>
        <source>Masked words</source>
        <translation>マスク後の単語</translation>
    </message>
    <message>
        <source>Concepts come from</source>
        <translation>概念の取得元</translation>
    </message>
    <message>
        <source>Notes and coded facts</source>
        <translation>診療記録とコード化データ</translation>
    </message>
    <message>
        <source>Notes alone</source>
        <translation>診療記録のみ</translation>
    </message>
    <message>
        <source>Image size</source>
        <translation>画像サイズ</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Neural network (MLP)</source>
        <translation>ニューラルネット（MLP）</translation>
    </message>
    <message>
        <source>Public knowledge</source>
        <translation>公開知識</translation>
    </message>
    <message>
        <source>Near concepts and label names</source>
        <translation>近い概念とラベル名</translation>
    </message>
    <message>
        <source>Secure sum</source>
        <translation>秘匿集計</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>On: sites share the noise</source>
        <translation>オン：拠点でノイズを分担</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>目的</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>研究計画書</translation>
    </message>
    <message>
        <source>Ethics reference</source>
        <translation>倫理審査番号</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>連絡先</translation>
    </message>
    <message>
        <source>Simulated sites</source>
        <translation>模擬拠点数</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>偏り</translation>
    </message>
    <message>
        <source>δ</source>
        <translation>δ</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>Steps in an update</source>
        <translation>更新あたりのステップ</translation>
    </message>
    <message>
        <source>Sampling rate</source>
        <translation>抽出率</translation>
    </message>
    <message>
        <source>Clip norm</source>
        <translation>クリップノルム</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>Honest sites</source>
        <translation>信頼する拠点数</translation>
    </message>
    <message>
        <source>Staleness limit</source>
        <translation>遅れの上限</translation>
    </message>
    <message>
        <source>Held-out fifth</source>
        <translation>評価用の分割</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>乱数シード</translation>
    </message>
    <message>
        <source>Learn from</source>
        <translation>学習データ</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>診療記録</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Pretrained network</source>
        <translation>事前学習済みネットワーク</translation>
    </message>
    <message>
        <source>The best here</source>
        <translation>利用できる最良のもの</translation>
    </message>
    <message>
        <source>ResNet-18 (quicker)</source>
        <translation>ResNet-18（高速）</translation>
    </message>
    <message>
        <source>From a folder…</source>
        <translation>フォルダーから…</translation>
    </message>
    <message>
        <source>The folder that holds model.safetensors</source>
        <translation>model.safetensorsのあるフォルダー</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>It is not on this computer yet. This fetches it from Hugging Face, or from the mirror in HF_ENDPOINT, and sends nothing of the workspace.</source>
        <translation>このコンピューターにはまだありません。Hugging FaceかHF_ENDPOINTのミラーから取得します。ワークスペースの内容は送信しません。</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>予測対象</translation>
    </message>
    <message>
        <source>All labels</source>
        <translation>すべてのラベル</translation>
    </message>
    <message>
        <source>All labels (%1)</source>
        <translation>すべてのラベル（%1）</translation>
    </message>
    <message>
        <source>Say what the labels mean…</source>
        <translation>ラベルの意味を記述…</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>コホート</translation>
    </message>
    <message>
        <source>From before: %1</source>
        <translation>起点より前: %1</translation>
    </message>
    <message>
        <source>Predicts: %1, within %2</source>
        <translation>予測対象: %1(%2以内)</translation>
    </message>
    <message>
        <source>As of %1</source>
        <translation>%1時点</translation>
    </message>
    <message>
        <source>Choose a cohort or an outcome…</source>
        <translation>コホートやアウトカムを選択…</translation>
    </message>
    <message>
        <source>Use every patient</source>
        <translation>全患者を使う</translation>
    </message>
    <message>
        <source>Simulated links</source>
        <translation>模擬回線</translation>
    </message>
    <message>
        <source>The network between the hub and each site, on a simulated clock.</source>
        <translation>ハブと各拠点の間のネットワークを、模擬時計で再現します。</translation>
    </message>
    <message>
        <source>No delay</source>
        <translation>遅延なし</translation>
    </message>
    <message>
        <source>Munich and Tokyo</source>
        <translation>ミュンヘンと東京</translation>
    </message>
    <message>
        <source>Each site&apos;s own…</source>
        <translation>拠点ごとに指定…</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>This workspace has nothing labelled to rehearse on. Choose Federate to train on the sites.</source>
        <translation>このワークスペースには、リハーサルに使えるラベル付きのデータがありません。拠点で学習するには「連合で実行」を選んでください。</translation>
    </message>
    <message>
        <source>No image has a label, so there is nothing to predict. Import a table that lists them with their labels.</source>
        <translation>ラベルのある画像がないため、予測するものがありません。画像とラベルの一覧表をインポートしてください。</translation>
    </message>
    <message>
        <source>No note has a label, so there is nothing to predict. On the Notes page, choose Import, then Labels.</source>
        <translation>ラベル付きの記録がないため、予測する対象がありません。「診療記録」ページの「インポート」からラベルを追加してください。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::TermCard</name>
    <message>
        <source>Identifier: %1</source>
        <translation>識別子：%1</translation>
    </message>
    <message>
        <source>Telling detail: %1</source>
        <translation>手がかりとなる情報：%1</translation>
    </message>
    <message>
        <source>Select a term to see its path up the hierarchy</source>
        <translation>用語を選ぶと、階層をたどる経路が表示されます</translation>
    </message>
    <message>
        <source>← and → step through what is masked, and D jumps to the next doubtful term.</source>
        <translation>←と→でマスク箇所を移動し、Dで次の不確かな用語に移ります。</translation>
    </message>
    <message>
        <source>To mask other words, drag over them, or use Ctrl+→ and Shift+→. F1 lists every key.</source>
        <translation>他の語をマスクするには、ドラッグするかCtrl+→とShift+→を使います。F1でキー一覧を表示します。</translation>
    </message>
    <message>
        <source>These words are not one masked term.</source>
        <translation>これらの語は、1つのマスク済み用語ではありません。</translation>
    </message>
    <message>
        <source>Press C to say what they are, or I if they are a person&apos;s name.</source>
        <translation>Cで意味を指定します。人名ならIを押します。</translation>
    </message>
    <message>
        <source>negated</source>
        <translation>否定</translation>
    </message>
    <message>
        <source>affirmed</source>
        <translation>肯定</translation>
    </message>
    <message>
        <source>sensitive: %1</source>
        <translation>機微情報：%1</translation>
    </message>
    <message>
        <source>Medical, with no concept.</source>
        <translation>医学用語（概念なし）。</translation>
    </message>
    <message>
        <source>Hidden from level 1. C gives it a concept. E and then X releases it in every note.</source>
        <translation>レベル1以上で隠されます。Cで概念を指定します。Eの後にXで、すべての診療記録で解除します。</translation>
    </message>
    <message>
        <source>Hidden at every level, as it may be a name. If it is none, E and then X releases it in every note.</source>
        <translation>氏名の可能性があるため、どのレベルでも隠されます。氏名でなければ、Eの後にXで、すべての診療記録で解除します。</translation>
    </message>
    <message>
        <source>never below level %1</source>
        <translation>常にレベル%1以上</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Tour</name>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Guided tour</source>
        <translation>ガイドツアー</translation>
    </message>
    <message>
        <source>Go through the stops in about three minutes</source>
        <translation>約3分ですべてを順に紹介します</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Inventing three hospitals and their patients…</source>
        <translation>架空の3病院と患者を作成しています…</translation>
    </message>
    <message>
        <source>Three hospitals, three languages, one question</source>
        <translation>3つの病院、3つの言語、1つの問い</translation>
    </message>
    <message>
        <source>Tokyo has few cases to learn from, and no note may leave its hospital. The patients are invented, but everything that follows is computed now.</source>
        <translation>東京には学習に使える症例が少ししかありません。しかも記録は病院の外に出せません。患者は架空ですが、この先の内容はすべて今ここで計算します。</translation>
    </message>
    <message>
        <source>One fact in three languages</source>
        <translation>ひとつの事実を3つの言語で</translation>
    </message>
    <message>
        <source>Names go. Each medical term becomes the same concept whatever its language, and can then be moved up its hierarchy. So one model can read all three hospitals.</source>
        <translation>氏名は除かれます。医学用語は言語を問わず同じ概念になり、階層の上位へ置き換えられます。だから、ひとつのモデルで3つの病院の記録を読めます。</translation>
    </message>
    <message>
        <source>Only noised numbers travel</source>
        <translation>行き来するのはノイズを加えた数値だけ</translation>
    </message>
    <message>
        <source>The hub sends the model out (a ring), and each hospital sends back a noised correction (a dot). Every round waits for Tokyo. Watch the score as the privacy budget is spent.</source>
        <translation>ハブがモデルを送り（輪）、各病院がノイズを加えた修正を返します（点）。どのラウンドも東京を待ちます。プライバシー予算を使うにつれて性能がどう変わるかをご覧ください。</translation>
    </message>
    <message>
        <source>A table across borders</source>
        <translation>国境を越えたひとつの表</translation>
    </message>
    <message>
        <source>The same rules count patients in English, German and Japanese notes, with their denials and their lab values. Nobody translated a note, and nobody saw another hospital&apos;s.</source>
        <translation>同じルールが、否定や検査値も読み取りながら、英語、ドイツ語、日本語の記録から患者を数えます。誰も記録を翻訳しておらず、他院の記録も見ていません。</translation>
    </message>
    <message>
        <source>What Tokyo gains</source>
        <translation>東京が得るもの</translation>
    </message>
    <message>
        <source>Tokyo blends the shared model with what its own patients teach, and keeps the result. Compare the crosses before and after.</source>
        <translation>東京は共有モデルと自院の患者から学んだことを組み合わせ、その結果を手元に残します。参加の前後で×の数を比べてください。</translation>
    </message>
    <message>
        <source>Type a note about an invented patient, in English, German or Japanese, and watch the four levels follow.</source>
        <translation>架空の患者の記録を日本語、英語、ドイツ語のいずれかで入力すると、4つのレベルがそれに合わせて変わります。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番です</translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation>%1 / %2 · %3</translation>
    </message>
</context>
<context>
    <name>fcm::ui::TrainingPage</name>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Saved runs</source>
        <translation>保存した実行</translation>
    </message>
    <message>
        <source>Rehearse</source>
        <translation>リハーサル</translation>
    </message>
    <message>
        <source>Train on this computer, without spending any budget</source>
        <translation>予算を消費せずに、このコンピューターで学習します</translation>
    </message>
    <message>
        <source>Real run…</source>
        <translation>本番実行…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>実行</translation>
    </message>
    <message>
        <source>Slow motion, for an audience</source>
        <translation>スロー再生（発表用）</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Train on the federation…</source>
        <translation>連合で学習…</translation>
    </message>
    <message>
        <source>Stop following the hub&apos;s run</source>
        <translation>ハブの実行の表示をやめる</translation>
    </message>
    <message>
        <source>Federate…</source>
        <translation>連合で実行…</translation>
    </message>
    <message>
        <source>Let the run on this computer finish first.</source>
        <translation>先に、このコンピューターでの実行を終えてください。</translation>
    </message>
    <message>
        <source>Studies (*.toml)</source>
        <translation>研究 (*.toml)</translation>
    </message>
    <message>
        <source>Open a study file…</source>
        <translation>研究ファイルを開く…</translation>
    </message>
    <message>
        <source>Open study</source>
        <translation>研究を開く</translation>
    </message>
    <message>
        <source>Save as a study file…</source>
        <translation>研究ファイルとして保存…</translation>
    </message>
    <message>
        <source>Save study</source>
        <translation>研究の保存</translation>
    </message>
    <message>
        <source>Show as a command</source>
        <translation>コマンドとして表示</translation>
    </message>
    <message>
        <source>The paper&apos;s experiment…</source>
        <translation>論文の実験…</translation>
    </message>
    <message>
        <source>Take the settings of the run shown</source>
        <translation>表示中の実行の設定を使う</translation>
    </message>
    <message>
        <source>Compare saved runs…</source>
        <translation>保存した実行を比較…</translation>
    </message>
    <message>
        <source>Export the model…</source>
        <translation>モデルをエクスポート…</translation>
    </message>
    <message>
        <source>Finish a run, or choose a saved one, to export its model.</source>
        <translation>モデルをエクスポートするには、実行を完了するか、保存した実行を選んでください。</translation>
    </message>
    <message>
        <source>Evaluate a model…</source>
        <translation>モデルを評価…</translation>
    </message>
    <message>
        <source>Adapt a model to this hospital…</source>
        <translation>モデルを当院に適応…</translation>
    </message>
    <message>
        <source>Evaluate at other sites…</source>
        <translation>他の拠点で評価…</translation>
    </message>
    <message>
        <source>Choose a saved run, in the workspace of a federation&apos;s operator.</source>
        <translation>連合の運営者のワークスペースで、保存済みの実行を選んでください。</translation>
    </message>
    <message>
        <source>Save the chart…</source>
        <translation>グラフを保存…</translation>
    </message>
    <message>
        <source>Save the timeline…</source>
        <translation>タイムラインを保存…</translation>
    </message>
    <message>
        <source>Save the scores by label…</source>
        <translation>ラベル別スコアを保存…</translation>
    </message>
    <message>
        <source>Saved as run %1.</source>
        <translation>実行%1として保存しました。</translation>
    </message>
    <message>
        <source>Score with a model…</source>
        <translation>モデルでスコアリング…</translation>
    </message>
    <message>
        <source>This run cannot start</source>
        <translation>この実行は開始できません</translation>
    </message>
    <message>
        <source>A real run charges ε = %1 and δ = %2 to each hospital in this workspace, or less if it ends early. Its noise is secret, so its scores are noised and it cannot be repeated.</source>
        <translation>本番実行は、このワークスペースの各病院にε = %1、δ = %2を計上します（途中で終了すればそれ以下）。ノイズは秘密のため、スコアにはノイズが付き、再現はできません。</translation>
    </message>
    <message>
        <source>This run has no privacy. The ledger records it as ε = ∞.</source>
        <translation>この実行には保護がありません。台帳にはε = ∞と記録されます。</translation>
    </message>
    <message>
        <source>Spend privacy budget?</source>
        <translation>プライバシー予算を消費しますか？</translation>
    </message>
    <message>
        <source>Spend and run</source>
        <translation>消費して実行</translation>
    </message>
    <message>
        <source>The same rehearsal as a command</source>
        <translation>同じリハーサルを行うコマンド</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
</context>
<context>
    <name>fcm::ui::TrialDesk</name>
    <message>
        <source>Decision on a patient</source>
        <translation>患者についての判断</translation>
    </message>
</context>
<context>
    <name>fcm::ui::TrialsPage</name>
    <message>
        <source>Trials</source>
        <translation>臨床試験</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>試験</translation>
    </message>
    <message>
        <source>Add trials from files…</source>
        <translation>ファイルから試験を追加…</translation>
    </message>
    <message>
        <source>Paste a trial&apos;s criteria…</source>
        <translation>試験の基準を貼り付け…</translation>
    </message>
    <message>
        <source>Show the candidates</source>
        <translation>候補者を表示</translation>
    </message>
    <message>
        <source>Add a trial</source>
        <translation>試験を追加</translation>
    </message>
    <message>
        <source>Rename the trial…</source>
        <translation>試験名を変更…</translation>
    </message>
    <message>
        <source>Save the trial for another hospital…</source>
        <translation>他の病院向けに試験を保存…</translation>
    </message>
    <message>
        <source>Save the criteria and their rules</source>
        <translation>基準とルールの保存</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Remove the trial…</source>
        <translation>試験を削除…</translation>
    </message>
    <message>
        <source>Remove the trial?</source>
        <translation>試験を削除しますか？</translation>
    </message>
    <message>
        <source>%1 goes, with its rules, its counts and every decision on its candidates.</source>
        <translation>%1を、ルール、集計、候補者についてのすべての判断とともに削除します。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Export the list…</source>
        <translation>一覧をエクスポート…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>More</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>Confirm the patient</source>
        <translation>患者を確定</translation>
    </message>
    <message>
        <source>Reject the patient…</source>
        <translation>患者を除外…</translation>
    </message>
    <message>
        <source>Show the patient&apos;s timeline…</source>
        <translation>患者の経過を表示…</translation>
    </message>
    <message>
        <source>Mark as seen</source>
        <translation>確認済みにする</translation>
    </message>
    <message>
        <source>Edit the criterion…</source>
        <translation>基準を編集…</translation>
    </message>
    <message>
        <source>Add a criterion…</source>
        <translation>基準を追加…</translation>
    </message>
    <message>
        <source>Remove the criterion</source>
        <translation>基準を削除</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候補者</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>基準</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>What masking costs</source>
        <translation>マスキングの代償</translation>
    </message>
    <message>
        <source>Feasibility</source>
        <translation>実施可能性</translation>
    </message>
    <message>
        <source>Eligibility model</source>
        <translation>適格性モデル</translation>
    </message>
    <message>
        <source>Who may be eligible for your trial?</source>
        <translation>試験の対象になりうる患者は？</translation>
    </message>
    <message>
        <source>Paste its criteria, or add a study as ClinicalTrials.gov saves it in JSON.
Each criterion becomes a rule that you can read and change.</source>
        <translation>基準を貼り付けるか、ClinicalTrials.govで保存したJSONを追加してください。
各基準は、読んで編集できるルールになります。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::UpdateStrip</name>
    <message>
        <source>Applied</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Dropped as too stale</source>
        <translation>古すぎるため破棄</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>拒否</translation>
    </message>
    <message>
        <source>Abandoned with its round</source>
        <translation>ラウンドとともに中止</translation>
    </message>
    <message>
        <source>The site dropped out</source>
        <translation>拠点が切断</translation>
    </message>
    <message>
        <source>1 update</source>
        <translation>更新1回</translation>
    </message>
    <message>
        <source>%1 updates</source>
        <translation>更新%1回</translation>
    </message>
    <message>
        <source>Timeline of updates by site</source>
        <translation>拠点別の更新のタイムライン</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Time over the links. A fainter block, or a higher number, is a staler update. An outline was dropped.</source>
        <translation>回線上の時間。色が薄いほど、数字が大きいほど古い更新です。枠だけのものは破棄されました。</translation>
    </message>
    <message>
        <source>Each block is one update, from the hub&apos;s request to its arrival. Its staleness is the number of times that the model changed meanwhile. A staler block is fainter, and an outline was dropped.</source>
        <translation>各ブロックは、ハブの要求から到着までの1回の更新です。遅れとは、その間にモデルが変わった回数です。古いほど色が薄く、枠だけのものは破棄されました。</translation>
    </message>
    <message>
        <source>%1, update %2
%3 s to %4 s, %5
Staleness %6, weight %7
%8</source>
        <translation>%1、更新%2
%3秒～%4秒、%5
遅れ %6、重み %7
%8</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>拠点</translation>
    </message>
    <message>
        <source>Update</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Asked at (s)</source>
        <translation>要求時刻（秒）</translation>
    </message>
    <message>
        <source>Arrived at (s)</source>
        <translation>到着時刻（秒）</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>バイト</translation>
    </message>
    <message>
        <source>Staleness</source>
        <translation>遅れ</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重み</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>fcm::ui::Welcome</name>
    <message>
        <source>Try it</source>
        <translation>試してみる</translation>
    </message>
    <message>
        <source>Six invented hospitals with 12,996 synthetic notes. Mask them, compare them, and train a private model.</source>
        <translation>架空の6病院と12,996件の合成記録です。マスクし、比較し、プライバシーを守るモデルを学習できます。</translation>
    </message>
    <message>
        <source>Use your own notes</source>
        <translation>自分の記録を使う</translation>
    </message>
    <message>
        <source>CSV, Excel, FHIR, C-CDA, HL7, JSON Lines or text, also in a folder or a zip. You can drop them on this window.</source>
        <translation>CSV、Excel、FHIR、C-CDA、HL7、JSON Lines、テキストに対応し、フォルダーやZipも読めます。このウィンドウにドロップできます。</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation>続きから</translation>
    </message>
    <message>
        <source>A workspace is one file, with your notes, your review and your runs.</source>
        <translation>ワークスペースは、記録、確認結果、実行をまとめた1つのファイルです。</translation>
    </message>
    <message>
        <source>Learn together. Share no notes.</source>
        <translation>記録は渡さず、ともに学ぶ。</translation>
    </message>
    <message>
        <source>Your notes stay on this computer, and nothing reaches the network unless you ask.</source>
        <translation>記録はこのコンピューターにとどまり、指示しない限り何もネットワークに送られません。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使ったファイル</translation>
    </message>
    <message>
        <source>FedCliMask workbench %1</source>
        <translation>FedCliMaskワークベンチ %1</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty. It is not a medical device.</source>
        <translation>GNU一般公衆ライセンス第3版に基づく、無保証の自由ソフトウェアです。医療機器ではありません。</translation>
    </message>
    <message>
        <source>The German and Japanese translations are model-written, and no native speaker has checked them.</source>
        <translation>ドイツ語と日本語の翻訳は言語モデルによるもので、母語話者の確認を受けていません。</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
</context>
<context>
    <name>fcm::ui::WindowLock</name>
    <message>
        <source>Passphrase</source>
        <translation>パスフレーズ</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>ロック解除</translation>
    </message>
    <message>
        <source>Any of its people can unlock it, and goes on under their own name.</source>
        <translation>利用者なら誰でもロックを解除でき、その人の名前で作業を続けます。</translation>
    </message>
    <message>
        <source>%1 is locked</source>
        <translation>%1はロックされています</translation>
    </message>
    <message>
        <source>That is nobody&apos;s passphrase here.</source>
        <translation>ここのどの利用者のパスフレーズとも一致しません。</translation>
    </message>
    <message>
        <source>The work of %1 is under way. Until it ends, only they can unlock.</source>
        <translation>%1の作業が進行中です。終わるまでは、本人だけがロックを解除できます。</translation>
    </message>
</context>
<context>
    <name>fcm::ui::WorldMap</name>
    <message>
        <source>Map of the hospitals</source>
        <translation>病院の地図</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>ハブ</translation>
    </message>
</context>
<context>
    <name>fcm::ui::WritingOverlay</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>処理中…</translation>
    </message>
</context>
</TS>
