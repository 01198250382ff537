"""The training loop, which can stop and resume."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn
from tqdm import trange

from bot.photos.networks import CROP
from training.networks import Finder, Namer

_WARM_UP_STEPS = 40
_COOLING_SHARE = 0.4
_STEPS_BETWEEN_SAVES = 250


class Muon(torch.optim.Optimizer):
    """Momentum with orthogonalised steps (Jordan and others, 2024). PyTorch's own takes no convolutions."""

    def __init__(self, weights: list[Tensor]) -> None:
        super().__init__(weights, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:
        rate = self.param_groups[0]["lr"]
        for weight in self.param_groups[0]["params"]:
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
            step = weight.grad.lerp(momentum.lerp_(weight.grad, 0.1), 0.9).flatten(1)
            step = step / (step.norm() + 1e-7)
            for _ in range(4):
                gram = step @ step.T
                step = 3.4445 * step + (2.0315 * gram @ gram - 4.775 * gram) @ step
            weight.mul_(1 - rate * 0.03).sub_(step.view(weight.shape), alpha=rate)


def train(
    network: Finder | Namer,
    pool: tuple[np.ndarray, np.ndarray],
    *,
    steps: int,
    stop: int,
    checkpoint: Path,
    model: Path,
) -> None:
    """Trains up to step `stop` of `steps`. Each save writes a running average of the weights to `model`."""
    network.to(memory_format=torch.channels_last)
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.98), use_buffers=True)
    inner = [weight for name, weight in network.named_parameters() if weight.ndim > 1 and "head" not in name]
    rest = [weight for name, weight in network.named_parameters() if weight.ndim == 1 or "head" in name]
    muon, adam = Muon(inner), torch.optim.Adam(rest)
    parts, done = {"network": network, "average": average, "muon": muon, "adam": adam}, 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        done = saved["done"]
        torch.set_rng_state(saved["random"])
        for name, part in parts.items():
            part.load_state_dict(saved[name])

    pictures, labels = map(torch.from_numpy, pool)
    progress, recent = trange(done, stop, initial=done, total=steps, desc=model.stem, mininterval=5), []
    for step in progress:
        pace = min((step + 1) / _WARM_UP_STEPS, 1, (steps - step) / (steps * _COOLING_SHARE))
        muon.param_groups[0]["lr"], adam.param_groups[0]["lr"] = 0.02 * pace, 0.004 * pace
        chosen = torch.randint(len(pictures), (network.BATCH,))
        loss = network.loss(pictures[chosen], labels[chosen])
        network.zero_grad()
        loss.backward()
        muon.step()
        adam.step()
        average.update_parameters(network)
        recent.append(loss.item())
        progress.set_postfix(loss=f"{np.mean(recent[-100:]):.3f}", refresh=False)
        if (step + 1) % _STEPS_BETWEEN_SAVES == 0 or step + 1 == stop:
            state = {name: part.state_dict() for name, part in parts.items()}
            torch.save({**state, "done": step + 1, "random": torch.get_rng_state()}, f"{checkpoint}.new")
            Path(f"{checkpoint}.new").replace(checkpoint)
            _export(average.module, model)


def _export(network: Finder | Namer, model: Path) -> None:
    free_axes = {2: "height", 3: "width"} if isinstance(network, Finder) else {0: "count"}
    torch.onnx.export(
        network.eval(),
        (torch.zeros(1, 3, CROP, CROP),),
        model,
        input_names=["pixels"],
        dynamic_axes={"pixels": free_axes},
        opset_version=17,
        dynamo=False,
    )
