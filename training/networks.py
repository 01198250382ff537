"""The two networks, and what each is marked on. Both take pixels from 0 to 255."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from bot.photos.networks import CROP, CROP_SPAN, NOTHING
from training.examples import PATCH

_UNITS = torch.tensor([0.3, 0.3, 0.5, 0.5, 4, 4])  # of the namer's measurements, to weigh them alike


def _layer(inputs: int, outputs: int, *, halving: bool = False) -> nn.Module:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, 3, 2 if halving else 1, 1, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def _tinted(pictures: Tensor) -> Tensor:
    """As under lamps of any colour, and with duller or brighter inks."""
    count = len(pictures)
    saturation = torch.empty(count, 1, 1).uniform_(0.55, 1.2)
    mix = saturation * torch.eye(3) + (1 - saturation) / 3
    warmth = torch.randn(count, 1, 1) * 0.12 * torch.tensor([1.0, 0.1, -1.0])
    mix = mix * (warmth + torch.randn(count, 1, 3) * 0.03).exp()
    tinted = (pictures.float().flatten(1, 2) @ mix).clamp_(0, 255)
    return tinted.view(pictures.shape).permute(0, 3, 1, 2)


class Finder(nn.Module):
    """For each cell of a picture: is an index there, the way to it, its direction and its size."""

    BATCH = 24

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            nn.Conv2d(3, 24, 6, 4, 1, bias=False),
            nn.BatchNorm2d(24),
            nn.ReLU(inplace=True),
            _layer(24, 24),
            _layer(24, 48, halving=True),
        )
        self.context = nn.Sequential(_layer(48, 48), _layer(48, 48), _layer(48, 48))
        self.head = nn.Conv2d(48, 6, 1)
        nn.init.constant_(self.head.bias[:1], -4)

    def forward(self, pictures: Tensor) -> Tensor:
        near = self.body((pictures + 16).log() - 4.8)  # in logarithms, dim light keeps its contrast
        return self.head(near + self.context(near))

    def loss(self, pictures: Tensor, targets: Tensor) -> Tensor:
        answers, targets = self(_tinted(pictures)).movedim(1, -1), targets.float().movedim(1, -1)
        is_index, is_judged = targets[..., 0] == 1, targets[..., 0] >= 0
        errors = functional.binary_cross_entropy_with_logits(
            answers[..., 0], is_index.float(), reduction="none"
        )
        focal = errors * (answers[..., 0].sigmoid() - is_index.float()).abs()
        misses = functional.smooth_l1_loss(
            answers[is_index][:, 1:], targets[is_index][:, 1:], reduction="none", beta=0.1
        )
        return (
            focal[is_judged].sum() + (misses * torch.tensor([0.5, 0.5, 1, 1, 1.5])).sum()
        ) / is_index.sum()


class Namer(nn.Module):
    """For a crop: its rank or nothing (14), its suit (4), a better frame (4), and its card's centre (2)."""

    BATCH = 96

    def __init__(self) -> None:
        super().__init__()
        self.body = nn.Sequential(
            nn.Conv2d(3, 24, 4, 2, 1, bias=False),
            nn.BatchNorm2d(24),
            nn.ReLU(inplace=True),
            _layer(24, 32),
            _layer(32, 64, halving=True),
            _layer(64, 64),
            _layer(64, 96, halving=True),
            _layer(96, 96),
            nn.Flatten(),
            nn.Linear(96 * (CROP // 8) ** 2, 128, bias=False),
            nn.BatchNorm1d(128),
            nn.ReLU(inplace=True),
        )
        self.head = nn.Linear(128, 24)

    def forward(self, crops: Tensor) -> Tensor:
        centred = crops - crops.mean((1, 2, 3), keepdim=True)
        answers = self.head(self.body(centred / (centred.square().mean((1, 2, 3), keepdim=True) + 64).sqrt()))
        return torch.cat([answers[:, :18], answers[:, 18:] * _UNITS], 1)

    def loss(self, patches: Tensor, labels: Tensor) -> Tensor:
        count, labels = len(patches), labels.float()
        # Crops are framed as roughly as the finder frames them, or as well as the namer then does.
        slack = torch.rand(count) * 1.1 + 0.2
        twist = torch.complex(torch.randn(count) * 0.11, torch.randn(count) * 0.18) * slack
        slip = torch.complex(torch.randn(count), torch.randn(count)) * 0.06 * slack
        turn, shift = twist.exp() * CROP / PATCH, slip * 2 * CROP / CROP_SPAN / PATCH
        matrices = torch.stack([turn.real, -turn.imag, shift.real, turn.imag, turn.real, shift.imag], 1)
        grid = functional.affine_grid(matrices.view(-1, 2, 3), [count, 3, CROP, CROP], align_corners=False)
        crops = functional.grid_sample(_tinted(patches), grid, padding_mode="border", align_corners=False)
        answers = self(crops.contiguous(memory_format=torch.channels_last))

        ranks, suits = labels[:, 0].long(), labels[:, 1].long()
        is_index, way = ranks != NOTHING, torch.complex(labels[:, 2], labels[:, 3])
        frame = torch.view_as_real(torch.stack([-slip / twist.exp(), -twist, way], 1)).flatten(1)
        misses = functional.smooth_l1_loss(
            answers[:, 18:] / _UNITS, frame / _UNITS, reduction="none", beta=0.1
        )
        return (
            functional.cross_entropy(answers[:, :14], ranks, label_smoothing=0.01)
            + functional.cross_entropy(answers[is_index, 14:18], suits[is_index], label_smoothing=0.01)
            + misses[is_index].sum(1).mean() * 0.5
        )
