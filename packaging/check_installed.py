"""Takes an installed FedCliMask from Word letters to a private model, in an encrypted workspace.

Usage: unshare --net --map-root-user python3 packaging/check_installed.py FOLDER

FOLDER holds `fedclimask` and `fedclimask-workbench`. They run in a new home, with no other variable set. The letters
are invented.
"""

import json
import random
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

PATIENTS = 600
SURNAME = "Quillfeather"
FINDINGS = {"Heart": ("heart failure", "angina"), "Lung": ("asthma", "pneumonia"), "": ("gout", "eczema")}
OFFICE = "http://schemas.openxmlformats.org"


def write_letter(path: Path, text: str) -> None:
    with zipfile.ZipFile(path, "w") as letter:
        letter.writestr("[Content_Types].xml", f'<Types xmlns="{OFFICE}/package/2006/content-types"/>')
        letter.writestr(
            "_rels/.rels",
            f'<Relationships xmlns="{OFFICE}/package/2006/relationships"><Relationship Id="1"'
            f' Type="{OFFICE}/officeDocument/2006/relationships/officeDocument" Target="word/document.xml"/>'
            "</Relationships>",
        )
        letter.writestr(
            "word/document.xml",
            f'<w:document xmlns:w="{OFFICE}/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>{text}</w:t></w:r>'
            "</w:p></w:body></w:document>",
        )


def write_letters(home: Path) -> None:
    chance = random.Random(1)
    (home / "letters").mkdir()
    rows = ["note_id,labels"]
    for number in range(PATIENTS):
        label = chance.choice(list(FINDINGS))
        text = f"Dear colleague, Mr. {SURNAME} has had {chance.choice(FINDINGS[label])} for {number + 2} days."
        write_letter(home / f"letters/{number}.docx", text)
        rows.append(f"{number}.docx,{label}")
    (home / "labels.csv").write_text("\n".join(rows) + "\n", encoding="utf-8")


def require(holds: bool, fault: str) -> None:
    if not holds:
        sys.exit(f"Failed: {fault}")


def check(programs: Path, home: Path) -> None:
    def run(arguments: str, program: str = "fedclimask") -> Any:
        variables = {"HOME": str(home), "PATH": "/usr/bin:/bin", "FEDCLIMASK_WORKSPACE_PASSPHRASE": "for this check"}
        command = [str(programs / program), *arguments.split()]
        done = subprocess.run(command, cwd=home, env=variables, capture_output=True, text=True, check=False)
        require(done.returncode == 0, f"{arguments}: {done.stderr}")
        return json.loads(done.stdout) if "--json" in arguments else done.stdout

    write_letters(home)
    imported = run("import study.fcm letters --hospital North --labels-file labels.csv --json")
    require(imported["added"] == PATIENTS, "some letters were not imported")
    run("confirm study.fcm --each-note-a-patient")
    trained = run("train study.fcm --real --epsilon 5 --labels Heart,Lung --json")
    require(run("export-model study.fcm model.safetensors --json")["covered_by_epsilon"], "ε does not cover the model")
    require(len(run("predict model.safetensors letters").splitlines()) >= PATIENTS, "some letters were not scored")
    run("report study.fcm report.pdf")
    run("backup study.fcm backup.fcm")
    run("backup.fcm --page masking --screenshot window.png", "fedclimask-workbench")
    bare = [file.name for file in home.rglob("*") if file.is_file() and SURNAME.encode() in file.read_bytes()]
    require(all(name.endswith(".docx") for name in bare), f"a name can be read in {bare[-3:]}")
    print(
        f"{PATIENTS} letters gave a model at ε = {trained['epsilon']:.3g}, noised AUROC {trained['macro_auroc']:.2f}."
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(sys.argv[1]).resolve(), Path(scratch))
