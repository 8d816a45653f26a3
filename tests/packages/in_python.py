"""What only the Python package has. test_packages.py runs this where that is installed."""

import pickle
import sys
import threading
import unittest
from pathlib import Path

import gf2forge_hqc
from gf2forge_hqc import Kem


class Interface(unittest.TestCase):
    def test_a_wrong_length_or_type_raises(self):
        for scheme in gf2forge_hqc.schemes():
            kem = Kem(*scheme)
            ek, dk = kem.keypair()
            calls = {
                kem.keypair: [bytes(kem.keypair_coins_bytes)],
                kem.encaps: [ek, bytes(kem.encaps_coins_bytes)],
                kem.decaps: [dk, kem.encaps(ek)[0]],
                kem.check_ek: [ek],
                kem.check_dk: [dk],
            }
            for function, good in calls.items():
                self.assertTrue(function(*good))
                for at, value in enumerate(good):
                    for bad in (b"", value[:-1], value + b"0", value.hex(), len(value)):
                        with self.assertRaises(ValueError if isinstance(bad, bytes) else TypeError):
                            function(*good[:at], bad, *good[at + 1 :])

    def test_any_buffer_is_read_and_left_alone(self):
        kem = Kem("hqc-1")
        ek, dk = kem.keypair()
        ct, ss = kem.encaps(bytearray(ek))
        mutable = bytearray(dk)
        self.assertEqual(kem.decaps(mutable, memoryview(ct[::-1])[::-1]), ss)
        self.assertEqual(kem.decaps(memoryview(dk).cast("I"), ct), ss)
        self.assertEqual(mutable, dk)
        self.assertFalse(kem.check_ek(b"\xff" * kem.ek_bytes))

    def test_names(self):
        self.assertEqual(len(gf2forge_hqc.schemes()), 12)
        self.assertEqual(pickle.loads(pickle.dumps(Kem("HQC3", "5.0.0"))), Kem("hqc-3", revision="v5.0.0"))
        self.assertRaisesRegex(ValueError, "'hqc-2'.*hqc-1, hqc-3, hqc-5", Kem, "hqc-2")
        self.assertRaisesRegex(ValueError, "'v9'.*round4", Kem, "hqc-1", "v9")
        self.assertTrue(Path(gf2forge_hqc.__file__).with_name("py.typed").exists())

    def test_a_call_releases_the_gil(self):
        """With so long an interval, the other thread runs only if this one lets go."""
        kem, started, ran = Kem("hqc-5"), threading.Event(), []
        self.addCleanup(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(1000)
        threading.Thread(target=lambda: (started.wait(), ran.append(True))).start()
        started.set()
        self.assertFalse(ran)
        self.assertTrue(any(kem.keypair() and ran for _ in range(100_000)))


unittest.main()
