"""The Opacus half of engine.py. It takes the same problem and the same jobs as engine_driver.

Usage: engine_peer.py PROBLEM.safetensors hooks|ghost|sparse|ew|none
"""

import importlib
import json
import sys
import time
import warnings
from pathlib import Path
from typing import Any

# The peers are not in the development environment.
torch = importlib.import_module("torch")
opacus = importlib.import_module("opacus")
safetensors = importlib.import_module("safetensors")
save_file = importlib.import_module("safetensors.torch").save_file
nn = torch.nn

BIAS_INPUT = 0.1


class FrozenNorm(nn.Module):
    """Opacus refuses batch normalisation, even with frozen statistics, so this stands in for it."""

    def __init__(self, norm: Any) -> None:
        super().__init__()
        self.weight, self.bias = norm.weight, norm.bias
        self.mean, self.variance = norm.running_mean, norm.running_var

    def forward(self, x: Any) -> Any:
        return nn.functional.batch_norm(x, self.mean, self.variance, self.weight, self.bias)


@opacus.grad_sample.register_grad_sampler(FrozenNorm)
def frozen_norm_gradients(layer: FrozenNorm, inputs: list[Any], errors: Any) -> dict[Any, Any]:
    bias = errors.sum((2, 3))
    weight = ((errors * inputs[0]).sum((2, 3)) - bias * layer.mean) * (layer.variance + 1e-5).rsqrt()
    return {layer.weight: weight, layer.bias: bias}


class Affine(nn.Module):
    """A layer whose bias multiplies a small input, as the engine's do."""

    def __init__(self, rows: Any, is_padded: bool = False) -> None:
        super().__init__()
        self.is_padded = is_padded
        self.linear = nn.Linear(*rows.shape, bias=False)
        self.linear.weight.data = rows.t().contiguous()

    def forward(self, x: Any) -> Any:
        return self.linear(x if self.is_padded else nn.functional.pad(x, (0, 1), value=BIAS_INPUT))


class SparseAffine(nn.Module):
    """The same over each record's columns and values. Opacus has no rule for a weighted bag, but can be given one."""

    def __init__(self, rows: Any) -> None:
        super().__init__()
        self.rows = nn.Parameter(rows.clone())

    def forward(self, x: Any) -> Any:
        return nn.functional.embedding_bag(x[:, 0].long(), self.rows, mode="sum", per_sample_weights=x[:, 1])


@opacus.grad_sample.register_norm_sampler(SparseAffine)
def sparse_affine_norms(layer: SparseAffine, inputs: list[Any], errors: Any) -> dict[Any, Any]:
    return {layer.rows: inputs[0][:, 1].norm(dim=1) * errors.norm(dim=1)}


def residual_layer(layer: Any, x: Any) -> Any:
    """As timm's, which adds in place where Opacus's hooks do not allow it."""
    inner = layer.bn2(layer.conv2(layer.bn1(layer.conv1(x)).relu()))
    return (inner + (layer.downsample(x) if layer.downsample else x)).relu_()


def concept_model(settings: dict[str, Any], data: dict[str, Any]) -> tuple[Any, Any, list[Any]]:
    """The model, its inputs, and its parameters in the engine's order."""
    columns, hidden, outputs = settings["columns"], settings["hidden"], data["targets"].shape[1]
    inputs = torch.zeros(len(data["inputs"]), columns + 1).scatter_(1, data["columns"].long(), data["inputs"])
    inputs[:, -1] = BIAS_INPUT
    size = (columns + 1) * (hidden or outputs)
    layers = [Affine(data["weights"][:size].view(columns + 1, -1), is_padded=True)]
    if settings["is_sparse"]:
        padded = (
            nn.functional.pad(data["columns"].float(), (0, 1), value=columns),
            nn.functional.pad(data["inputs"], (0, 1), value=BIAS_INPUT),
        )
        inputs, layers = torch.stack(padded, 1), [SparseAffine(data["weights"][:size].view(columns + 1, -1))]
    if hidden:
        layers += [nn.ReLU(), Affine(data["weights"][size:].view(-1, outputs))]
    model = nn.Sequential(*layers)
    return model, inputs, list(model.parameters())


def image_model(settings: dict[str, Any], data: dict[str, Any]) -> tuple[Any, Any, list[Any]]:
    timm = importlib.import_module("timm")
    timm.models.resnet.BasicBlock.forward = residual_layer
    network = timm.create_model("local-dir:" + settings["backbone"], pretrained=True)
    mean, deviation = (torch.tensor(network.pretrained_cfg[key]).view(3, 1, 1) for key in ("mean", "std"))
    for parent in list(network.modules()):
        for name, child in parent.named_children():
            if isinstance(child, nn.BatchNorm2d):
                # In timm's DenseNet, a norm includes its rectifier.
                setattr(
                    parent,
                    name,
                    nn.Sequential(FrozenNorm(child), nn.ReLU()) if hasattr(child, "act") else FrozenNorm(child),
                )
            elif isinstance(child, nn.ReLU):
                child.inplace = False
    is_dense = hasattr(network, "features")
    body = network.features if is_dense else nn.Sequential(*list(network.children())[:-2])
    if settings["model"] == "last-block":
        body[: -2 if is_dense else -1].requires_grad_(False)
    head = Affine(data["weights"].view(-1, data["targets"].shape[1]))
    model = nn.Sequential(body, nn.AdaptiveAvgPool2d(1), nn.Flatten(), head)
    tuned = [parameter for parameter in body.parameters() if parameter.requires_grad]
    inputs = (data["inputs"].unsqueeze(1) / 255 - mean) / deviation
    return model, inputs, [head.linear.weight, *tuned]


class PatientLoss(nn.Module):
    """Summed over labels. Ghost clipping sets `reduction` to get each patient's."""

    reduction = "sum"

    def forward(self, logits: Any, targets: Any) -> Any:
        each = nn.functional.binary_cross_entropy_with_logits(logits, targets, reduction="none").sum(1)
        return each.sum() if self.reduction == "sum" else each


def main(path: Path, mode: str) -> None:
    warnings.simplefilter("ignore")
    with safetensors.safe_open(path, "pt") as file:
        settings = json.loads(file.metadata()["settings"])
        data = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
    torch.set_num_threads(settings["threads"])
    settings["is_sparse"] = mode == "sparse"
    mode = "ghost" if mode == "sparse" else mode
    model, inputs, parameters = (concept_model if "columns" in data else image_model)(settings, data)
    optimizer, loss = torch.optim.SGD(parameters, lr=0), PatientLoss()
    batches = list(zip(inputs.split(settings["batch"]), data["targets"].split(settings["batch"]), strict=True))
    if mode != "none":
        made = opacus.PrivacyEngine().make_private(
            module=model,
            optimizer=optimizer,
            criterion=loss,
            data_loader=torch.utils.data.DataLoader(range(len(inputs)), batch_size=settings["batch"]),
            noise_multiplier=1.0,
            max_grad_norm=settings["clip"],
            loss_reduction="sum",
            poisson_sampling=False,
            grad_sample_mode=mode,
        )
        model, optimizer, loss = made[0], made[1], made[2] if mode == "ghost" else loss

    def step(number: int) -> None:
        x, y = batches[number % len(batches)]
        optimizer.zero_grad()
        loss(model(x), y).backward()
        optimizer.step()

    for line in sys.stdin:
        job, times = line.split()[0], int(line.split()[1])
        wall, cpu = time.perf_counter(), time.process_time()
        if job == "results":
            optimizer.zero_grad()
            with torch.no_grad():
                logits = model(inputs).flatten()
            optimizer.noise_multiplier = 0.0
            step(0)
            optimizer.noise_multiplier = 1.0
            gradients = [p.grad.t() if p.dim() == 2 else p.grad for p in parameters]
            gradients[0] = gradients[0].t() if settings["is_sparse"] else gradients[0]
            total = torch.cat([gradient.flatten() for gradient in gradients])
            save_file({"sum": total, "logits": logits}, path.with_name("results.safetensors"))
        else:
            for number in range(times):
                step(number)
        seconds = {"cpu": (time.process_time() - cpu) / times, "wall": (time.perf_counter() - wall) / times}
        print(json.dumps(seconds), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
