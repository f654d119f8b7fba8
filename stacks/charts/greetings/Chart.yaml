apiVersion: v2
name: greetings
description: A chart that brings a CRD, as cert-manager and most operators do.
version: 0.1.0
