"use client";
import { useEffect, useState, type ReactNode } from "react";

export default function EchoPage(): ReactNode {
  const [typed, setTyped] = useState("");
  useEffect(() => addEventListener("keydown", ({ key }) => setTyped(key)), []);
  return (
    <p>
      Typed: <span data-tile="">{typed}</span>
    </p>
  );
}
